package dev.carom.viewer.internal.panels;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** The sheet that lists the keys, and what the mouse does. */
final class KeyList {
    private record Entry(String key, String meaning) {}

    private record Group(String title, double keyWidth, List<Entry> entries) {
        static Group of(String title, Command first, Command last) {
            return new Group(
                    title,
                    46,
                    EnumSet.range(first, last).stream()
                            .map(command -> new Entry(command.key, command.meaning))
                            .toList());
        }

        double height() {
            return (entries.size() + 1) * ROW + 12;
        }
    }

    private static final double ROW = 23;
    private static final double COLUMN = 270;
    private static final double LEAST_COLUMN = 245;
    private static final List<Group> GROUPS = List.of(
            new Group(
                    "Mouse",
                    84,
                    List.of(
                            new Entry("Drag a ball", "Carry and throw it"),
                            new Entry("Click a ball", "Inspect and follow it"),
                            new Entry("Click space", "Add a ball"),
                            new Entry("Drag space", "Pan"),
                            new Entry("Right drag", "Pan, with any tool"),
                            new Entry("Wheel", "Zoom"))),
            Group.of("Tools", Command.HAND, Command.DELETE),
            Group.of("World", Command.PAUSE, Command.DISMISS),
            Group.of("Picture", Command.FIT, Command.CELLS),
            Group.of("Panels", Command.SLIDERS, Command.SPEEDS),
            Group.of("More", Command.SCREENSHOT, Command.HELP));

    final Scroll scroll = new Scroll();

    void draw(Pen pen, Rectangle2D over, Desk desk) {
        int count = Sheet.columns(over, LEAST_COLUMN, 3);
        List<List<Group>> columns = new ArrayList<>();
        int each = GROUPS.size() / count;
        for (int column = 0; column < count; column++) columns.add(GROUPS.subList(column * each, (column + 1) * each));
        double height = columns.stream()
                .mapToDouble(
                        groups -> groups.stream().mapToDouble(Group::height).sum())
                .max()
                .orElseThrow();
        Rectangle2D body = Sheet.draw(pen, over, "Keys", count * COLUMN, height, () -> desk.obey(Command.HELP));
        double width = Math.floor((body.getWidth() - 2 * Sheet.PADDING) / count);
        scroll.draw(pen, body, height, top -> {
            for (int column = 0; column < count; column++) {
                double y = top;
                for (Group group : columns.get(column)) {
                    draw(pen, group, body.getX() + Sheet.PADDING + column * width, y, width);
                    y += group.height();
                }
            }
        });
    }

    private static void draw(Pen pen, Group group, double left, double top, double width) {
        double y = top + 12;
        pen.size(Pen.BODY).text(group.title(), left, y, Pen.LEFT, pen.theme.accent());
        for (Entry entry : group.entries()) {
            y += ROW;
            double cap = Math.max(20, Math.ceil(pen.size(Pen.SMALL).width(entry.key())) + 10);
            pen.fill(Pen.round(Pen.box(left, y - 9, cap, 19), 4), Theme.veil(pen.theme.text(), 28));
            pen.text(entry.key(), left + cap / 2, y, Pen.CENTER, pen.theme.text());
            String meaning = pen.size(Pen.BODY).fit(entry.meaning(), width - group.keyWidth() - 6);
            pen.text(meaning, left + group.keyWidth() + 2, y, Pen.LEFT, pen.theme.text());
        }
    }
}
