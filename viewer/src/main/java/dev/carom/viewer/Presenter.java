package dev.carom.viewer;

import dev.carom.scenes.ViewSettings;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import processing.core.PGraphics;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** The drawing thread's work: it sleeps until there is something new to show, then answers input and draws. */
final class Presenter {
    /** How often the status line is looked at again while no snapshots come. */
    private static final long STATUS_NANOS = 500_000_000;

    private final Link link;
    private final Lifetime lifetime;
    private final Bell bell;
    private final Queue<Event> input = new ConcurrentLinkedQueue<>();
    private final Framing framing = new Framing();
    private final FrameBudget budget = new FrameBudget(Runtime.getRuntime().availableProcessors(), System.nanoTime());
    private final Controls controls;
    private final Painter painter;
    private final StatusBar statusBar;
    private final Caption caption;

    private Snapshot shown = new Snapshot();
    private @Nullable Camera cellsCamera;
    private volatile boolean stale = true;
    private volatile Status status = new Status(List.of(), "", "");

    Presenter(ViewSettings view, Link link, Lifetime lifetime, Bell bell) {
        this.link = link;
        this.lifetime = lifetime;
        this.bell = bell;
        controls = new Controls(link.requests(), framing, lifetime::end);
        painter = new Painter(view.background());
        caption = new Caption(view.caption().orElse(""), view.background());
        statusBar = new StatusBar(view.background());
    }

    /** Queues a key or mouse event. Any thread may call this. */
    void post(Event event) {
        input.add(event);
        bell.ring();
    }

    /** Asks for a frame although nothing in the world has changed. Any thread may call this. */
    void invalidate() {
        stale = true;
        bell.ring();
    }

    /** What the status line last said. Any thread may call this. */
    Status status() {
        return status;
    }

    /** Returns when a frame is worth drawing, or the viewer is ending. */
    void awaitNews() throws InterruptedException {
        while (!lifetime.isEnding()) {
            answerInput();
            if (stale) return;
            long now = System.nanoTime();
            boolean fresh = link.handoff().isFresh();
            if (fresh && budget.nanosToWait(now) == 0) return;
            bell.await(fresh ? budget.nanosToWait(now) : STATUS_NANOS);
            if (!link.handoff().isFresh() && !currentStatus().hasSameWords(status)) return;
        }
    }

    private void answerInput() {
        for (Event event = input.poll(); event != null; event = input.poll()) {
            if (event instanceof MouseEvent mouse) {
                controls.mouse(mouse, shown);
                if (mouse.getAction() == MouseEvent.DRAG || mouse.getAction() == MouseEvent.WHEEL) stale = true;
            } else if (event instanceof KeyEvent key && key.getAction() == KeyEvent.PRESS) {
                controls.keyPressed(key, shown, framing.camera());
                stale = true;
            }
        }
    }

    void draw(PGraphics graphics) {
        long start = System.nanoTime();
        stale = false;
        boolean wasRunning = shown.running;
        shown = link.handoff().take();
        if (!wasRunning) budget.startWindow(start);
        framing.follow(shown, graphics.width, Math.max(1, graphics.height - StatusBar.HEIGHT));
        askForCells(controls.showsCells() ? framing.camera() : null);
        painter.paint(graphics, shown, framing.camera());
        caption.draw(graphics);
        Status latest = currentStatus();
        statusBar.draw(graphics, latest);
        if (!shown.filled) statusBar.announce(graphics, latest.notice());
        status = latest;
        budget.drew(shown, start, System.nanoTime());
    }

    private Status currentStatus() {
        return Status.of(shown, link, budget.framesPerSecond(), System.nanoTime());
    }

    private void askForCells(@Nullable Camera camera) {
        if (!Objects.equals(camera, cellsCamera)) link.requests().showCells(camera);
        cellsCamera = camera;
    }
}
