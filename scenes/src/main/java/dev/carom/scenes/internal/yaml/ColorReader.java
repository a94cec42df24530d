package dev.carom.scenes.internal.yaml;

import dev.carom.scenes.internal.text.CssColors;
import java.util.Locale;

/** Reads a colour of a scene. */
public final class ColorReader {
    private static final String FORMS = "a CSS name such as tomato, or \"#rrggbb\" in quotes";

    private ColorReader() {}

    /** As 0xRRGGBB. */
    public static int read(YamlValue value) {
        String text = value.text("a colour: " + FORMS).strip().toLowerCase(Locale.ROOT);
        return CssColors.parse(text)
                .orElseThrow(() -> value.error("unknown colour " + Messages.quote(text) + "; "
                        + Messages.suggestion(text, CssColors.names()).orElse("use " + FORMS)));
    }

    /** As #rrggbb. */
    public static String text(int color) {
        return CssColors.text(color);
    }
}
