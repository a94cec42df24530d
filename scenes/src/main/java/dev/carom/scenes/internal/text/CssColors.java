package dev.carom.scenes.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Colours as CSS writes them. */
public final class CssColors {
    private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{3}){1,2}");
    private static final Properties NAMED = loadNamed();

    private CssColors() {}

    /** A name, #rgb or #rrggbb, as 0xRRGGBB. */
    public static OptionalInt parse(String written) {
        String text = written.strip().toLowerCase(Locale.ROOT);
        String digits = HEX.matcher(text).matches() ? text.substring(1) : NAMED.getProperty(text);
        if (digits == null) return OptionalInt.empty();
        return OptionalInt.of(
                HexFormat.fromHexDigits(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits));
    }

    /** As #rrggbb. */
    public static String text(int color) {
        return "#" + HexFormat.of().toHexDigits(color, 6);
    }

    public static SortedSet<String> names() {
        return new TreeSet<>(NAMED.stringPropertyNames());
    }

    private static Properties loadNamed() {
        try (InputStream in =
                Objects.requireNonNull(CssColors.class.getResourceAsStream("/dev/carom/scenes/colors.properties"))) {
            Properties named = new Properties();
            named.load(in);
            return named;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
