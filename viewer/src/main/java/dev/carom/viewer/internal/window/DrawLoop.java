package dev.carom.viewer.internal.window;

import dev.carom.viewer.internal.files.NumberedFiles;
import dev.carom.viewer.internal.frame.Frame;
import dev.carom.viewer.internal.panels.Panels;
import dev.carom.viewer.internal.panels.Status;
import dev.carom.viewer.internal.playback.FrameInfo;
import dev.carom.viewer.internal.playback.Lifecycle;
import dev.carom.viewer.internal.playback.SharedState;
import dev.carom.viewer.internal.playback.Signal;
import dev.carom.viewer.internal.playback.WorldSource;
import dev.carom.viewer.internal.raster.ColorMath;
import dev.carom.viewer.internal.raster.TextImage;
import java.awt.Font;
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
public final class DrawLoop {
    /** How often the status line is looked at again while no snapshots come. */
    private static final long STATUS_NANOS = 500_000_000;

    private static final Font FONT = TextImage.font("", 1);

    public final Panels panels;

    private final SharedState shared;
    private final Lifecycle lifecycle;
    private final Signal signal;
    private final NumberedFiles files;
    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final FrameLimiter limiter =
            new FrameLimiter(Runtime.getRuntime().availableProcessors(), System.nanoTime());
    private final Viewport viewport;
    private final CommandHandler commands;
    private final InputRouter input;

    private WorldSource source;
    private Frame shown = new Frame();
    private FrameInfo notes = new FrameInfo();
    private volatile boolean stale = true;
    private volatile Status status = new Status(List.of(), "", "", null);

    public DrawLoop(WorldSource first, SharedState shared, Lifecycle lifecycle, Signal signal, NumberedFiles files) {
        this.shared = shared;
        this.lifecycle = lifecycle;
        this.signal = signal;
        this.files = files;
        source = first;
        viewport = new Viewport(first.view.background());
        commands = new CommandHandler(first, shared, viewport, files, lifecycle::end);
        panels = new Panels(commands, first.title, this::invalidate);
        input = new InputRouter(shared.requests(), commands, panels, viewport);
    }

    /** Queues a key or mouse event. Any thread may call this. */
    void post(Event event) {
        events.add(event);
        signal.signal();
    }

    /** Asks for a frame although nothing in the world has changed. Any thread may call this. */
    void invalidate() {
        stale = true;
        signal.signal();
    }

    /** What the status line last said, for the tests that drive a window. Any thread may call this. */
    public Status status() {
        return status;
    }

    String title() {
        return source.title;
    }

    /** Returns when a frame is worth drawing, or the viewer is ending. */
    void awaitChange() throws InterruptedException {
        sleep();
        // Before the window's size is read, or a change just after that would get no frame.
        stale = false;
    }

    private void sleep() throws InterruptedException {
        while (!lifecycle.isEnding()) {
            handleInput();
            if (stale || viewport.isInTransition()) return;
            long now = System.nanoTime();
            boolean fresh = shared.frames().isFresh();
            if (fresh && limiter.nanosToWait(now) == 0) return;
            signal.await(fresh ? limiter.nanosToWait(now) : STATUS_NANOS);
            if (!shared.frames().isFresh() && !currentStatus().hasSameMessages(status)) return;
        }
    }

    private void handleInput() {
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
        takeFrame(start);
        Rectangle picture = panels.layOut(width, height);
        Graphics2D graphics = (Graphics2D) window.g2.create();
        viewport.paint(graphics, shown, picture, window.density(), start);
        shared.requests().setOptions(commands.options());
        graphics.scale(window.density(), window.density());
        Panels.DrawPass pass = panels.new DrawPass(graphics, FONT, ColorMath.isDark(source.view.background()), width);
        pass.drawSidebar(notes.readings);
        if (commands.takeScreenshot()) save(window.topRows(picture.height));
        input.outlines(shown, notes).forEach(pass::drawOutline);
        Status latest = currentStatus();
        if (!shown.filled) pass.drawCentered(latest.notice());
        pass.finish(notes.readings, latest);
        graphics.dispose();
        status = latest;
        limiter.addFrame(shown, start, System.nanoTime());
    }

    private void takeFrame(long now) {
        if (!shown.running) limiter.startWindow(now);
        shown = shared.frames().take();
        notes = shared.frames().notes();
        WorldSource next = notes.source;
        if (next != null && next != source) {
            viewport.changeScene(
                    next.view.background(),
                    next.file().isPresent() && next.file().equals(source.file()));
            commands.changeScene(next);
            source = next;
        }
        commands.setShown(shown, notes);
    }

    private void save(BufferedImage screenshot) {
        String outcome = files.saveScreenshot(screenshot);
        shared.activity().showToast(outcome, System.nanoTime());
    }

    private Status currentStatus() {
        return StatusLine.of(shown, shared, limiter.framesPerSecond(), System.nanoTime());
    }
}
