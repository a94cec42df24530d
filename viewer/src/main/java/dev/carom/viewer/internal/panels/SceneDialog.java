package dev.carom.viewer.internal.panels;

import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.raster.Fonts;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;

/** Lists the scenes: the window's first, then the built-in ones. */
final class SceneDialog {
    /** Wide enough for each built-in scene's title on one line, and at the least for it on two. */
    static final double COLUMN = 400;

    static final double MIN_COLUMN = 230;

    private static final double HEADING = 31;
    private static final double LINE = 15;

    final ScrollPane scroll = new ScrollPane();
    private final PanelController controller;
    private final Runnable redraw;
    /** The window's first scene has no name. */
    private final List<String> names =
            Stream.concat(Stream.of(""), Scene.builtIns().stream()).toList();

    private final Map<String, String> titles = new ConcurrentHashMap<>();
    private boolean titlesRequested;
    private int columns = 1;
    private double columnWidth;
    private int cursor;
    private boolean cursorMoved;

    SceneDialog(PanelController controller, String firstTitle, Runnable redraw) {
        this.controller = controller;
        this.redraw = redraw;
        titles.put("", firstTitle);
    }

    /** Every scene has to be parsed, so this is done on first use, on another thread. */
    private void readTitles() {
        for (String name : Scene.builtIns()) {
            titles.put(name, Scene.load(name).title());
            redraw.run();
        }
    }

    /** Returns whether it consumed the key. */
    boolean pressKey(int keyCode) {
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
        controller.openScene(names.get(index));
    }

    void draw(Gui g, Rectangle2D parent) {
        if (!titlesRequested) ForkJoinPool.commonPool().execute(this::readTitles);
        titlesRequested = true;
        columns = DialogBox.columns(parent, MIN_COLUMN, 3);
        int count = names.size();
        columnWidth = Math.min(COLUMN, DialogBox.maxWidth(parent) / columns);
        double rowHeight = HEADING + LINE * maxLines(columnWidth);
        double height = rowHeight * Math.ceil((double) count / columns);
        Rectangle2D body = DialogBox.draw(g, parent, Command.SCENES, columns * COLUMN, height);
        double width = Math.floor((body.getWidth() - DialogBox.PADDING) / columns);
        double cursorTop = Math.floorDiv(cursor, columns) * rowHeight;
        if (cursorMoved) scroll.reveal(cursorTop, cursorTop + rowHeight, body.getHeight());
        cursorMoved = false;
        scroll.draw(g, body, height, top -> {
            for (int index = 0; index < count; index++) {
                double left = body.getX() + DialogBox.PADDING / 2 + index % columns * width;
                draw(
                        g,
                        index,
                        Gui.box(left, top + Math.floorDiv(index, columns) * rowHeight, width - 2, rowHeight - 2));
            }
        });
    }

    private void draw(Gui g, int index, Rectangle2D cell) {
        String name = names.get(index);
        g.button("scene " + name, cell, index == cursor, () -> open(index));
        double left = cell.getX() + DialogBox.PADDING / 2;
        String heading = name.isEmpty() ? "Where you began" : name;
        g.size(Gui.BODY + 1).text(heading, left, cell.getY() + 13, Gui.LEFT, g.theme.text());
        List<String> lines = lines(g, titles.getOrDefault(name, ""), columnWidth);
        g.lines(lines, left, cell.getY() + HEADING, LINE, g.theme.faint());
    }

    static List<String> lines(Gui g, String title, double columnWidth) {
        return Fonts.wrap(title, columnWidth - DialogBox.PADDING, maxLines(columnWidth), g.size(Gui.SMALL)::width);
    }

    private static int maxLines(double columnWidth) {
        return columnWidth < COLUMN ? 2 : 1;
    }
}
