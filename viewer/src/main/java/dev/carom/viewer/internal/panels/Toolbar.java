package dev.carom.viewer.internal.panels;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;

/** The two rows under the picture: the buttons, and the status line. */
final class Toolbar {
    static final int HEIGHT = 58;

    private static final List<List<Command>> GROUPS = List.of(
            List.of(Command.PAUSE, Command.STEP, Command.RESET),
            Command.TOOLS,
            List.of(Command.SLIDERS, Command.PLOTS, Command.COLOR, Command.TRAILS, Command.SCENES),
            List.of(Command.SCREENSHOT, Command.CHECKPOINT, Command.HELP));
    private static final List<Command> ALL =
            GROUPS.stream().flatMap(List::stream).toList();
    /** Which buttons show their names: the first of these that fits the window. */
    private static final List<List<Command>> NAMED = List.of(
            ALL, Stream.concat(GROUPS.get(1).stream(), GROUPS.get(2).stream()).toList(), Command.TOOLS, List.of());

    private static final double BUTTON = 30;
    private static final double GAP = 11;
    private static final double MARGIN = 6;
    private static final String SEPARATOR = "   \u00b7   ";

    private Toolbar() {}

    static void draw(Pen pen, Rectangle2D bar, Desk desk, List<String> figures, String notice) {
        pen.fill(bar, pen.theme.panel());
        pen.fill(Pen.box(0, bar.getY(), bar.getWidth(), 1), pen.theme.line());
        pen.cover(bar);
        status(pen, bar, desk, figures, notice);
        pen.size(Pen.BODY);
        double room = bar.getWidth() - 2 * MARGIN - (GROUPS.size() - 1) * GAP;
        List<Command> named = NAMED.stream()
                .filter(some -> ALL.size() * BUTTON + namesWidth(pen, some) <= room)
                .findFirst()
                .orElse(List.of());
        double side = Math.max(Icons.SIZE + 2, Math.min(BUTTON, Math.floor(room / ALL.size())));
        double x = MARGIN;
        for (List<Command> group : GROUPS) {
            if (x > MARGIN) pen.fill(Pen.box(x - 6, bar.getY() + 11, 1, 16), pen.theme.line());
            for (Command command : group) {
                double width = side + (named.contains(command) ? namesWidth(pen, List.of(command)) : 0);
                button(pen, desk, command, Pen.box(x, bar.getY() + 5, width - 1, 28), side, bar);
                x += width;
            }
            x += GAP;
        }
    }

    private static double namesWidth(Pen pen, List<Command> commands) {
        return commands.stream()
                .mapToDouble(command -> Math.ceil(pen.width(command.label)) + 7)
                .sum();
    }

    private static void button(Pen pen, Desk desk, Command command, Rectangle2D area, double side, Rectangle2D bar) {
        boolean on = desk.isOn(command);
        boolean hovered = pen.button(command.name(), area, on, () -> desk.obey(command));
        Color ink = on ? pen.theme.accent() : pen.theme.text();
        double left = area.getX() + Math.floor((side - Icons.SIZE) / 2);
        Icons.draw(pen, command, on, left, area.getCenterY() - Icons.SIZE / 2, ink);
        String label = command == Command.PAUSE && on ? "Play" : command.label;
        if (area.getWidth() >= side) pen.text(label, area.getX() + side - 1, area.getCenterY(), Pen.LEFT, ink);
        if (hovered) tip(pen, command, area.getCenterX(), bar);
    }

    private static void tip(Pen pen, Command command, double middle, Rectangle2D bar) {
        double width = Math.ceil(pen.width(command.meaning) + pen.width(command.key)) + 30;
        double left = Math.rint(Math.max(MARGIN, Math.min(bar.getWidth() - MARGIN - width, middle - width / 2)));
        Rectangle2D plate = Pen.box(left, bar.getY() - 32, width, 26);
        pen.plate(plate, pen.theme.line());
        pen.text(command.meaning, left + 10, plate.getCenterY(), Pen.LEFT, pen.theme.text());
        pen.text(command.key, plate.getMaxX() - 10, plate.getCenterY(), Pen.RIGHT, pen.theme.accent());
    }

    /** The notice goes on the right, and as many whole figures as fit on the left. Spare room tells of the tool. */
    private static void status(Pen pen, Rectangle2D bar, Desk desk, List<String> figures, String notice) {
        pen.size(Pen.SMALL + 1);
        double middle = bar.getMaxY() - 13;
        double left = 2 * MARGIN;
        double right = bar.getWidth() - left;
        double room = right - left - pen.text(notice, right, middle, Pen.RIGHT, pen.theme.alert()) - MARGIN;
        String text = String.join(SEPARATOR, figures);
        for (int kept = figures.size() - 1; kept >= 0 && pen.width(text) > room; kept--) {
            text = String.join(SEPARATOR, figures.subList(0, kept));
        }
        room -= pen.text(text, left, middle, Pen.LEFT, pen.theme.faint());
        String hint = Command.TOOLS.stream().filter(desk::isOn).findFirst().orElse(Command.HAND).meaning;
        // With much to spare, or it would flicker as the figures change their width.
        if (notice.isEmpty() && bar.getWidth() > 760 && pen.width(hint) + GAP < room) {
            pen.text(hint, right, middle, Pen.RIGHT, pen.theme.faint());
        }
    }
}
