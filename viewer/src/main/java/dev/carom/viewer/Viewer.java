package dev.carom.viewer;

import dev.carom.World;
import dev.carom.scenes.ViewSettings;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * A window that plays a world. Several may be open at once, and one thread may wait while another closes.
 *
 * <pre>{@code
 * Scene scene = Scene.load("gas");
 * Viewer.open(scene.title(), scene::newWorld, scene.dt(), scene.view()).await();
 * }</pre>
 */
public final class Viewer implements AutoCloseable {
    /** How long the end of a step is waited for, so that quitting is prompt however slow the step. */
    private static final long GRACE_MILLIS = 500;

    private final Lifetime lifetime;
    private final Thread stepping;
    private final Sketch sketch;

    private Viewer(String title, Supplier<World> worlds, double dt, ViewSettings view) {
        Bell stepperBell = new Bell();
        Bell drawerBell = new Bell();
        lifetime = new Lifetime(stepperBell, drawerBell);
        Link link = new Link(new Requests(stepperBell), new Handoff(stepperBell, drawerBell), new Activity());
        sketch = new Sketch(title, view, link, lifetime, drawerBell);
        Playback playback = new Playback(worlds, dt, view, link, System::nanoTime);
        stepping = new Thread(() -> play(playback, stepperBell, lifetime), "carom-stepping");
        stepping.setDaemon(true);
    }

    /**
     * Opens a window and returns, while the world may still be being made.
     *
     * @param worlds makes the world, and makes it again at each reset. It is called on the viewer's own thread, which
     *     then uses the world alone and closes it
     * @param dt the simulated time of each step
     * @throws NoDisplayException if there is no screen, before anything else is done
     * @throws IllegalArgumentException if dt is not a finite number above 0
     */
    public static Viewer open(String title, Supplier<World> worlds, double dt, ViewSettings view) {
        Display.require();
        if (!(dt > 0 && Double.isFinite(dt))) {
            throw new IllegalArgumentException("dt must be a finite number above 0, but is " + dt);
        }
        Viewer viewer = new Viewer(
                Objects.requireNonNull(title, "title"),
                Objects.requireNonNull(worlds, "worlds"),
                dt,
                Objects.requireNonNull(view, "view"));
        viewer.stepping.start();
        viewer.sketch.open();
        return viewer;
    }

    private static void play(Playback playback, Bell bell, Lifetime lifetime) {
        try (playback) {
            while (!lifetime.isEnding()) bell.await(playback.turn());
        } catch (Throwable failure) {
            lifetime.fail(failure);
        }
    }

    /**
     * Waits until the window has closed, then throws whatever failed in making, stepping or drawing the world. A step
     * that is still running half a second later is left to end, and to close its world, on a daemon thread.
     *
     * <p>An interrupt closes the window and returns, with the thread still marked as interrupted. Do not call
     * this on the AWT event thread, which the window needs.
     */
    public void await() {
        try {
            lifetime.awaitWindowGone();
            stepping.join(GRACE_MILLIS);
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
        }
        lifetime.rethrow();
    }

    /** Asks the window to close, as Q does, and returns at once. Closing it again does nothing. */
    @Override
    public void close() {
        lifetime.end();
    }

    Sketch sketch() {
        return sketch;
    }
}
