package dev.carom.scenes;

import dev.carom.scenes.internal.text.CssColors;
import java.util.Locale;

/** Reads a colour of a scene. */
final class Colors {
    private static final String FORMS = "a CSS name such as tomato, or \"#rrggbb\" in quotes";

    private Colors() {}

    /** As 0xRRGGBB. */
    static int read(Value value) {
        String text = value.text("a colour: " + FORMS).strip().toLowerCase(Locale.ROOT);
        return CssColors.parse(text)
                .orElseThrow(() -> value.error("unknown colour " + Words.quote(text) + "; "
                        + Words.suggestion(text, CssColors.names()).orElse("use " + FORMS)));
    }

    /** As #rrggbb. */
    static String text(int color) {
        return CssColors.text(color);
    }
}
