package dev.carom.dist;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A fenced block of a Markdown page. Its info is what follows the opening fence: {@code yaml title="rain.yaml"}. */
record CodeBlock(int line, String info, String text) {
    private static final Pattern TITLE = Pattern.compile("title=\"([^\"]+)\"");

    String language() {
        return info.split(" ", -1)[0];
    }

    /** The title, under which the reader is meant to save it; or else a name made from its line. */
    String fileName() {
        Matcher title = TITLE.matcher(info);
        return title.find() ? title.group(1) : "block-" + line + "." + language();
    }
}
