package dev.carom.viewer.internal.playback;

import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.files.FileWatcher;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides which world plays: it starts the first, and another at a reset, a choice of scene or a saved file. */
final class SessionManager implements AutoCloseable {
    /** An upper estimate of what a ball costs in two worlds at once, with their frames. */
    private static final long BYTES_PER_BALL_WHILE_SWITCHING = 700;

    private final WorldSource first;
    private final Function<Scene, World> maker;
    private final SharedState shared;
    private final LongSupplier clock;
    private final @Nullable FileWatcher watcher;
    /** Whether the window's own source is playing, and not a built-in scene that was picked. */
    private boolean playingFirst = true;

    private @Nullable Session session;

    /** @param maker makes the world of a scene that is picked or read again */
    SessionManager(WorldSource first, Function<Scene, World> maker, SharedState shared, LongSupplier clock) {
        this.first = first;
        this.maker = maker;
        this.shared = shared;
        this.clock = clock;
        watcher = first.file()
                .map(file -> new FileWatcher(file, clock.getAsLong()))
                .orElse(null);
    }

    /** The session to play now, after any change that is due. */
    Session session() {
        Consumer<SessionManager> restart = shared.requests.takeRestart();
        if (session == null) start(first);
        if (restart != null) restart.accept(this);
        if (playingFirst && watcher != null && watcher.pollSaved(clock.getAsLong())) tryToStart(this::reloadFirst);
        return Objects.requireNonNull(session);
    }

    /** How long a paused window may sleep. */
    long maxSleepNanos() {
        return playingFirst && watcher != null ? FileWatcher.PERIOD_NANOS : Signal.FOREVER;
    }

    void pick(String name) {
        if (tryToStart(() -> name.isEmpty() ? reloadFirst() : WorldSource.of(Scene.load(name), maker)))
            playingFirst = name.isEmpty();
    }

    private WorldSource reloadFirst() {
        Scene scene = first.scene();
        return scene == null ? first : WorldSource.of(scene.reload(), maker);
    }

    void reset() {
        WorldSource source = Objects.requireNonNull(session).source;
        if (source.scene() != null) {
            tryToStart(() -> source);
        } else {
            close();
            start(source);
        }
    }

    /** If it fails the old world goes on, unless that had to make room in memory. */
    private boolean tryToStart(Supplier<WorldSource> sources) {
        try {
            WorldSource next = sources.get();
            long heap = Runtime.getRuntime().maxMemory();
            if (session != null && session.world.count() * BYTES_PER_BALL_WHILE_SWITCHING > heap) close();
            start(next);
            return true;
        } catch (RuntimeException | OutOfMemoryError failure) {
            if (session == null) throw failure;
            shared.activity.showError("The scene was not loaded", failure);
            return false;
        }
    }

    /** The MAKING state lasts until the first frame is published, which with attraction can take as long again. */
    private void start(WorldSource source) {
        shared.activity.begin(PlaybackActivity.Kind.MAKING, clock.getAsLong());
        World world = source.newWorld();
        Session next;
        try {
            next = new Session(source, world, !source.equals(first), clock);
        } catch (RuntimeException | Error failure) {
            source.release(world);
            throw failure;
        }
        close();
        session = next;
        shared.activity.clearError();
    }

    @Override
    public void close() {
        Session old = session;
        session = null;
        if (old != null) old.close();
    }
}
