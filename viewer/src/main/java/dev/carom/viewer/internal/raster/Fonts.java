package dev.carom.viewer.internal.raster;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import processing.core.PApplet;

/** The viewer's font, and line breaking. */
public final class Fonts {
    private static final String ELLIPSIS = "\u2026";
    private static final Font SYSTEM_FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
    private static final Font PROCESSING_FONT = loadProcessingFont();

    private Fonts() {}

    private static Font loadProcessingFont() {
        try (InputStream in = PApplet.class.getResourceAsStream("/font/ProcessingSansPro-Regular.ttf")) {
            return in == null ? SYSTEM_FONT : Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            return SYSTEM_FONT;
        }
    }

    /** Processing's font, or the system's if that lacks one of the text's characters. */
    public static Font forText(String text, float size) {
        return (PROCESSING_FONT.canDisplayUpTo(text) < 0 ? PROCESSING_FONT : SYSTEM_FONT).deriveFont(size);
    }

    /** The text, cut short with an ellipsis if it is too wide. */
    public static String truncate(String text, double maxWidth, ToDoubleFunction<String> width) {
        if (width.applyAsDouble(text) <= maxWidth) return text;
        int end = fittingLength(text, maxWidth - width.applyAsDouble(ELLIPSIS), width);
        return text.substring(0, end).stripTrailing() + ELLIPSIS;
    }

    /** Breaks lines at spaces, or within a word that is too long, such as a path. The last line may be truncated. */
    public static List<String> wrap(String text, double maxWidth, int maxLines, ToDoubleFunction<String> width) {
        List<String> lines = new ArrayList<>();
        String rest = text.replaceAll("\\s+", " ").strip();
        while (width.applyAsDouble(rest) > maxWidth && lines.size() < maxLines - 1 && rest.length() > 1) {
            int end = Math.max(1, fittingLength(rest, maxWidth, width));
            int space = rest.lastIndexOf(' ', end);
            lines.add(rest.substring(0, space > 0 ? space : end));
            rest = rest.substring(space > 0 ? space + 1 : end);
        }
        lines.add(truncate(rest, maxWidth, width));
        return lines;
    }

    private static int fittingLength(String text, double maxWidth, ToDoubleFunction<String> width) {
        int end = 0;
        while (end < text.length()
                && width.applyAsDouble(text.substring(0, text.offsetByCodePoints(end, 1))) <= maxWidth) {
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }
}
