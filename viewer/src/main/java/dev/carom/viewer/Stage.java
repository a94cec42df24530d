package dev.carom.viewer;

import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.files.FileWatch;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides which world plays: it starts the first, and another at a reset, a choice of scene or a saved file. */
final class Stage implements AutoCloseable {
    /** A generous guess at what a ball costs in two worlds at once, with their pictures. */
    private static final long BYTES_A_BALL_TWICE = 700;

    private final Show first;
    private final Function<Scene, World> maker;
    private final Link link;
    private final LongSupplier clock;
    private final @Nullable FileWatch watch;
    /** Whether the window's own show is playing, and not a built-in scene that was picked. */
    private boolean atHome = true;

    private @Nullable Session session;

    /** @param maker makes the world of a scene that is picked or read again */
    Stage(Show first, Function<Scene, World> maker, Link link, LongSupplier clock) {
        this.first = first;
        this.maker = maker;
        this.link = link;
        this.clock = clock;
        watch = first.file().map(file -> new FileWatch(file, clock.getAsLong())).orElse(null);
    }

    /** The session to play now, after any change that is due. */
    Session session() {
        String picked = link.requests().takePick();
        boolean reset = link.requests().takeReset();
        boolean saved = atHome && watch != null && watch.wasSaved(clock.getAsLong());
        if (session == null) start(first);
        if (picked != null) pick(picked);
        else if (saved) tryToStart(this::home);
        else if (reset) reset(Objects.requireNonNull(session).show);
        return Objects.requireNonNull(session);
    }

    /** How long a paused window may sleep. */
    long longestNap() {
        return atHome && watch != null ? FileWatch.PERIOD_NANOS : Bell.FOREVER;
    }

    private void pick(String name) {
        if (tryToStart(() -> name.isEmpty() ? home() : Show.of(Scene.load(name), maker))) atHome = name.isEmpty();
    }

    private Show home() {
        Scene scene = first.scene;
        return scene == null ? first : Show.of(scene.reload(), maker);
    }

    private void reset(Show show) {
        if (show.scene != null) {
            tryToStart(() -> show);
        } else {
            close();
            start(show);
        }
    }

    /** If it fails the old world goes on, unless that had to make room in memory. */
    private boolean tryToStart(Supplier<Show> shows) {
        try {
            Show next = shows.get();
            long heap = Runtime.getRuntime().maxMemory();
            if (session != null && session.world.count() * BYTES_A_BALL_TWICE > heap) close();
            start(next);
            return true;
        } catch (RuntimeException | OutOfMemoryError failure) {
            if (session == null) throw failure;
            link.activity().begin(Activity.Kind.OTHER, clock.getAsLong());
            link.activity().report("The scene was not loaded", failure);
            return false;
        }
    }

    /** The making lasts until the playback has offered the first picture, which with attraction can take as long. */
    private void start(Show show) {
        link.activity().begin(Activity.Kind.MAKING, clock.getAsLong());
        Session next = Session.start(show, show != first, clock);
        close();
        session = next;
        link.activity().forgetMistake();
    }

    @Override
    public void close() {
        Session old = session;
        session = null;
        if (old != null) old.close();
    }
}
