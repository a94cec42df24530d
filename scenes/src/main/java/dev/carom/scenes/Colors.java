package dev.carom.scenes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Colours as CSS writes them. */
final class Colors {
    private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{3}){1,2}");
    private static final String FORMS = "a CSS name such as tomato, or \"#rrggbb\" in quotes";
    private static final Properties NAMED = loadNamed();

    private Colors() {}

    /** As 0xRRGGBB. */
    static int read(Value value) {
        String text = value.text("a colour: " + FORMS).strip().toLowerCase(Locale.ROOT);
        if (HEX.matcher(text).matches()) {
            String digits = text.substring(1);
            return HexFormat.fromHexDigits(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits);
        }
        String named = NAMED.getProperty(text);
        if (named != null) return HexFormat.fromHexDigits(named);
        String advice = Words.suggestion(text, new TreeSet<>(NAMED.stringPropertyNames()))
                .orElse("use " + FORMS);
        throw value.error("unknown colour " + Words.quote(text) + "; " + advice);
    }

    /** As #rrggbb. */
    static String text(int color) {
        return "#" + HexFormat.of().toHexDigits(color, 6);
    }

    private static Properties loadNamed() {
        try (InputStream in = Objects.requireNonNull(Colors.class.getResourceAsStream("colors.properties"))) {
            Properties named = new Properties();
            named.load(in);
            return named;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
