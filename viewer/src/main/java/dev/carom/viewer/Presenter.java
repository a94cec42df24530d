package dev.carom.viewer;

import dev.carom.viewer.internal.files.Album;
import dev.carom.viewer.internal.panels.Panels;
import dev.carom.viewer.internal.panels.Status;
import java.awt.Font;
import java.awt.Frame;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** The drawing thread's work: it sleeps until there is something new to show, then answers input and draws. */
final class Presenter {
    /** How often the status line is looked at again while no snapshots come. */
    private static final long STATUS_NANOS = 500_000_000;

    private static final Font FACE = Stamp.font("", 1);

    final Panels panels;

    private final Link link;
    private final Lifetime lifetime;
    private final Bell bell;
    private final Album album;
    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final FrameBudget budget = new FrameBudget(Runtime.getRuntime().availableProcessors(), System.nanoTime());
    private final Easel easel;
    private final Controls controls;
    private final Input input;

    private Show show;
    private Snapshot shown = new Snapshot();
    private Notes notes = new Notes();
    private volatile boolean stale = true;
    private volatile Status status = new Status(List.of(), "", "", null);

    Presenter(Show first, Link link, Lifetime lifetime, Bell bell, Album album) {
        this.link = link;
        this.lifetime = lifetime;
        this.bell = bell;
        this.album = album;
        show = first;
        easel = new Easel(first.view.background());
        controls = new Controls(first, link, easel, album, lifetime::end);
        panels = new Panels(controls, first.title, this::invalidate);
        input = new Input(link.requests(), controls, panels, easel);
    }

    /** Queues a key or mouse event. Any thread may call this. */
    void post(Event event) {
        events.add(event);
        bell.ring();
    }

    /** Asks for a frame although nothing in the world has changed. Any thread may call this. */
    void invalidate() {
        stale = true;
        bell.ring();
    }

    /** What the status line last said, for the tests that drive a window. Any thread may call this. */
    Status status() {
        return status;
    }

    String title() {
        return show.title;
    }

    /** Returns when a frame is worth drawing, or the viewer is ending. */
    void awaitNews() throws InterruptedException {
        sleep();
        // Before the window's size is read, or a change just after that would get no frame.
        stale = false;
    }

    private void sleep() throws InterruptedException {
        while (!lifetime.isEnding()) {
            answerInput();
            if (stale || easel.isSliding()) return;
            long now = System.nanoTime();
            boolean fresh = link.handoff().isFresh();
            if (fresh && budget.nanosToWait(now) == 0) return;
            bell.await(fresh ? budget.nanosToWait(now) : STATUS_NANOS);
            if (!link.handoff().isFresh() && !currentStatus().hasSameWords(status)) return;
        }
    }

    private void answerInput() {
        for (Event event = events.poll(); event != null; event = events.poll()) {
            if (event instanceof MouseEvent mouse) {
                if (input.mouse(mouse, shown, notes)) stale = true;
            } else if (event instanceof KeyEvent key && key.getAction() == KeyEvent.PRESS) {
                input.key(key);
                stale = true;
            }
        }
    }

    /** @param width of the window, like its height in the units of the mouse's events */
    void draw(WindowGraphics window, int width, int height) {
        long start = System.nanoTime();
        takeSnapshot(start);
        Rectangle picture = panels.layOut(width, height);
        Graphics2D graphics = (Graphics2D) window.g2.create();
        easel.paint(graphics, shown, picture, window.density(), start);
        link.requests().wish(controls.wishes());
        graphics.scale(window.density(), window.density());
        Panels.Frame frame = panels.new Frame(graphics, FACE, Colors.isDark(show.view.background()), width);
        frame.drawDock(notes.readings);
        if (controls.takeScreenshot()) save(window.topRows(picture.height));
        input.outlines(shown, notes).forEach(frame::mark);
        Status latest = currentStatus();
        if (!shown.filled) frame.announce(latest.notice());
        frame.finish(notes.readings, latest);
        graphics.dispose();
        status = latest;
        budget.drew(shown, start, System.nanoTime());
    }

    private void takeSnapshot(long now) {
        if (!shown.running) budget.startWindow(now);
        shown = link.handoff().take();
        notes = link.handoff().notes();
        Show next = notes.show;
        if (next != null && next != show) {
            easel.changeScene(
                    next.view.background(),
                    next.file().isPresent() && next.file().equals(show.file()));
            controls.changeScene(next);
            show = next;
        }
        controls.see(shown, notes);
    }

    private void save(BufferedImage screenshot) {
        String outcome = album.saveScreenshot(screenshot);
        link.activity().say(outcome, System.nanoTime());
    }

    private Status currentStatus() {
        return StatusLine.of(shown, link, budget.framesPerSecond(), System.nanoTime());
    }
}
