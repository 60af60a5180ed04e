list-separator = ,{ " " }
