package dev.carom.viewer.internal.panels;

import java.awt.geom.Rectangle2D;
import java.util.List;

/** Words over the picture. */
final class Messages {
    private static final double LINE = 19;
    private static final double PADDING = 12;
    private static final double MARGIN = 10;
    private static final double WIDEST = 720;

    private Messages() {}

    /** What went wrong, which stays until it is mended or put away. */
    static void mistake(Pen pen, Rectangle2D over, String heading, String words, Desk desk) {
        double width = Math.min(WIDEST, over.getWidth() - 2 * MARGIN);
        int mostLines = (int) Math.max(1, (over.getHeight() - 2 * MARGIN - 42) / LINE);
        List<String> lines = pen.size(Pen.BODY).wrap(words, width - 2 * PADDING, mostLines);
        Rectangle2D plate = Pen.box(Math.rint(over.getCenterX() - width / 2), MARGIN, width, 42 + lines.size() * LINE);
        pen.plate(plate, pen.theme.alert());
        pen.cover(plate);
        String title = pen.size(Pen.BODY + 1).fit(heading, width - PADDING - 32);
        pen.text(title, plate.getX() + PADDING, plate.getY() + 18, Pen.LEFT, pen.theme.alert());
        pen.closer("close mistake", plate.getMaxX() - 18, plate.getY() + 18, desk::acknowledge);
        write(pen, lines, plate.getX() + PADDING, plate.getY() + 32);
    }

    /** A passing remark, at the foot of the picture and clear of the buttons' tips. */
    static void remark(Pen pen, Rectangle2D over, String words) {
        double room = Math.min(WIDEST, over.getWidth() - 2 * MARGIN) - 2 * PADDING;
        List<String> lines = pen.size(Pen.BODY).wrap(words, room, 4);
        double width = Math.ceil(lines.stream().mapToDouble(pen::width).max().orElseThrow()) + 2 * PADDING;
        double height = lines.size() * LINE + 12;
        Rectangle2D plate =
                Pen.box(Math.rint(over.getCenterX() - width / 2), over.getMaxY() - height - 40, width, height);
        pen.plate(plate, pen.theme.line());
        write(pen, lines, plate.getX() + PADDING, plate.getY() + 6);
    }

    private static void write(Pen pen, List<String> lines, double left, double top) {
        pen.size(Pen.BODY);
        for (int line = 0; line < lines.size(); line++) {
            pen.text(lines.get(line), left, top + (line + 0.5) * LINE, Pen.LEFT, pen.theme.text());
        }
    }
}
