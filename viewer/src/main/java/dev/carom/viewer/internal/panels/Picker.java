package dev.carom.viewer.internal.panels;

import dev.carom.scenes.Scene;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The sheet that lists the scenes: the window's first, then the built-in ones. */
final class Picker {
    /** Wide enough for each built-in scene's title on one line, and at the least for it on two. */
    static final double COLUMN = 400;

    static final double LEAST_COLUMN = 230;

    private static final double HEADING = 31;
    private static final double LINE = 15;

    final Scroll scroll = new Scroll();
    private final Desk desk;
    private final Runnable redraw;
    /** The window's first scene has no name. */
    private final List<String> names =
            Stream.concat(Stream.of(""), Scene.builtIns().stream()).toList();

    private final Map<String, String> titles = new ConcurrentHashMap<>();
    private boolean titlesAskedFor;
    private int columns = 1;
    private double columnWidth;
    private double rowHeight;
    private int cursor;
    private boolean cursorMoved;

    Picker(Desk desk, String firstTitle, Runnable redraw) {
        this.desk = desk;
        this.redraw = redraw;
        titles.put("", firstTitle);
    }

    /** It takes reading every scene, so it is done when first wanted, and while the window goes on. */
    private void askForTitles() {
        if (titlesAskedFor) return;
        titlesAskedFor = true;
        Thread reader = new Thread(this::readTitles, "carom-titles");
        reader.setDaemon(true);
        reader.start();
    }

    private void readTitles() {
        for (String name : Scene.builtIns()) {
            titles.put(name, Scene.load(name).title());
            redraw.run();
        }
    }

    /** Returns whether it had a use for the key. */
    boolean press(int keyCode) {
        int next = cursor;
        switch (keyCode) {
            case KeyEvent.VK_LEFT -> next--;
            case KeyEvent.VK_RIGHT -> next++;
            case KeyEvent.VK_UP -> next -= columns;
            case KeyEvent.VK_DOWN -> next += columns;
            case KeyEvent.VK_ENTER -> open(cursor);
            default -> {
                return false;
            }
        }
        if (next >= 0 && next < names.size()) cursor = next;
        cursorMoved = true;
        return true;
    }

    private void open(int index) {
        cursor = index;
        desk.open(names.get(index));
    }

    void draw(Pen pen, Rectangle2D over) {
        askForTitles();
        columns = Sheet.columns(over, LEAST_COLUMN, 3);
        int count = names.size();
        columnWidth = Math.min(COLUMN, Sheet.room(over) / columns);
        rowHeight = HEADING + LINE * mostLines(columnWidth);
        double height = rowHeight * Math.ceil((double) count / columns);
        Rectangle2D body = Sheet.draw(pen, over, "Scenes", columns * COLUMN, height, () -> desk.obey(Command.SCENES));
        double width = Math.floor((body.getWidth() - Sheet.PADDING) / columns);
        if (cursorMoved) scroll.reveal(top(cursor), top(cursor) + rowHeight, body.getHeight());
        cursorMoved = false;
        scroll.draw(pen, body, height, top -> {
            for (int index = 0; index < count; index++) {
                double left = body.getX() + Sheet.PADDING / 2 + index % columns * width;
                draw(pen, index, Pen.box(left, top + top(index), width - 2, rowHeight - 2));
            }
        });
    }

    private double top(int index) {
        int row = index / columns;
        return row * rowHeight;
    }

    private void draw(Pen pen, int index, Rectangle2D cell) {
        String name = names.get(index);
        pen.button("scene " + name, cell, index == cursor, () -> open(index));
        double left = cell.getX() + Sheet.PADDING / 2;
        String heading = name.isEmpty() ? "Where you began" : name;
        pen.size(Pen.BODY + 1).text(heading, left, cell.getY() + 13, Pen.LEFT, pen.theme.text());
        List<String> lines = lines(pen, titles.getOrDefault(name, ""), columnWidth);
        for (int line = 0; line < lines.size(); line++) {
            pen.text(lines.get(line), left, cell.getY() + HEADING + line * LINE, Pen.LEFT, pen.theme.faint());
        }
    }

    static List<String> lines(Pen pen, String title, double columnWidth) {
        return pen.size(Pen.SMALL).wrap(title, columnWidth - Sheet.PADDING, mostLines(columnWidth));
    }

    private static int mostLines(double columnWidth) {
        return columnWidth < COLUMN ? 2 : 1;
    }
}
