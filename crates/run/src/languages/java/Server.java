package carom;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;

/** Runs a Java or Kotlin program many times. The arguments are INPUT OUTPUT ERRORS SOURCE CLASSPATH CLASS. */
public final class Server {
    private Server() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        Path source = Path.of(args[3]);
        Classes classes = new Classes(Path.of(args[4]));
        boolean isValid = true;
        replies.print("ready\n");
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ");
            if (words[1].equals("1")) isValid = classes.replace(Edited.compile(source));
            if (!isValid) replies.print("invalid 0 0 0 0 1\n");
            else replies.print(new Run(args).perform(classes, args[5], source, Long.parseLong(words[0])));
        }
        // A run may have left a thread.
        Runtime.getRuntime().halt(0);
    }
}
