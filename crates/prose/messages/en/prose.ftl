list-separator = ;{ " " }
