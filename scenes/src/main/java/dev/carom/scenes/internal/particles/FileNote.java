package dev.carom.scenes.internal.particles;

import dev.carom.scenes.internal.text.Quotes;

/**
 * Something that the user should hear about a file.
 *
 * @param key the scene's key that makes the note untrue if it is set; empty if none does
 */
public record FileNote(String key, boolean isWarning, String text) {
    static FileNote of(String text) {
        return new FileNote("", false, text);
    }

    static FileNote warning(String text) {
        return new FileNote("", true, text);
    }

    public String about(String file) {
        return Quotes.printable((isWarning ? "warning: " : "") + file + ": " + text);
    }
}
