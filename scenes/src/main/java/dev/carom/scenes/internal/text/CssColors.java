package dev.carom.scenes.internal.text;

import java.util.HexFormat;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.ResourceBundle;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Colours as CSS writes them. */
public final class CssColors {
    private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{3}){1,2}");
    private static final ResourceBundle NAMED = ResourceBundle.getBundle("dev.carom.scenes.colors", Locale.ROOT);

    private CssColors() {}

    /** A name, #rgb or #rrggbb, as 0xRRGGBB. */
    public static OptionalInt parse(String written) {
        String text = written.strip().toLowerCase(Locale.ROOT);
        if (NAMED.containsKey(text)) return OptionalInt.of(HexFormat.fromHexDigits(NAMED.getString(text)));
        if (!HEX.matcher(text).matches()) return OptionalInt.empty();
        String digits = text.length() == 4 ? text.replaceAll("\\w", "$0$0") : text;
        return OptionalInt.of(HexFormat.fromHexDigits(digits.substring(1)));
    }

    /** As #rrggbb. */
    public static String text(int color) {
        return "#" + HexFormat.of().toHexDigits(color, 6);
    }

    public static SortedSet<String> names() {
        return new TreeSet<>(NAMED.keySet());
    }
}
