package dev.carom.viewer;

import dev.carom.Ball;
import dev.carom.World;
import dev.carom.scenes.ViewSettings;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The stepping thread's work: it owns the world, obeys requests, steps by the clock and offers snapshots. */
final class Playback implements AutoCloseable {
    /** Above this a step of {@code brute} takes seconds. */
    static final int MOST_BALLS_FOR_BRUTE = 30_000;

    /** A run of steps stops after this long, to offer a picture and to look at the requests. */
    private static final long TURN_NANOS = 1_000_000_000 / 60;
    /** Each frame drawn starts a turn. If frames are slow this does, well before the pacer forgives any time. */
    private static final long LONGEST_NAP_NANOS = 40_000_000;

    private final Supplier<World> worlds;
    private final double dt;
    private final Link link;
    private final Requests requests;
    private final LongSupplier clock;
    private final Pacer pacer;
    private final Glide glide = new Glide();
    private final Recorder recorder;
    private final Dropper dropper;

    private @Nullable World world;
    private @Nullable String chosenBroadphase;
    private @Nullable Camera cellsCamera;
    private boolean running;
    /** Whether the last snapshot is out of date. */
    private boolean changed;

    Playback(Supplier<World> worlds, double dt, ViewSettings view, Link link, LongSupplier clock) {
        this.worlds = worlds;
        this.dt = dt;
        this.link = link;
        this.requests = link.requests();
        this.clock = clock;
        this.pacer = new Pacer(dt, view.speed());
        this.recorder = new Recorder(view);
        this.dropper = new Dropper(view.click().orElse(null));
    }

    /** Does what is due, and returns how many nanoseconds may pass before the next turn if nothing is asked. */
    long turn() {
        if (requests.takeReset()) close();
        World current = world == null ? make() : world;
        while (requests.takeBroadphaseSwitch()) switchBroadphase(current);
        for (Dropper.Click click = requests.takeClick(); click != null; click = requests.takeClick())
            drop(current, click);
        followRequests();
        boolean busy = running ? catchUp(current) : stepIfAsked(current);
        if (changed && !link.handoff().isFresh()) publish(current);
        if (busy) return 0;
        return running ? LONGEST_NAP_NANOS : Bell.FOREVER;
    }

    private World make() {
        link.activity().begin(Activity.Kind.MAKING, clock.getAsLong());
        recorder.startAfresh();
        // A bad file is reported now, since no click may end the window.
        dropper.sprite().ifPresent(recorder.details::sprite);
        World made = Objects.requireNonNull(worlds.get(), "the supplier of worlds returned null");
        world = made;
        if (chosenBroadphase != null && !isHopeless(chosenBroadphase, made)) made.setBroadphase(chosenBroadphase);
        glide.forget();
        changed = true;
        long now = clock.getAsLong();
        pacer.restart(now);
        link.activity().begin(Activity.Kind.OTHER, now);
        // The first step may be slow, and the world can be looked at meanwhile.
        if (!link.handoff().isFresh()) publish(made);
        return made;
    }

    private void drop(World current, Dropper.Click click) {
        try {
            Ball ball = dropper.drop(current, click);
            recorder.details.notice(current.columns(), current.columns().slotOf(ball.id()));
            link.activity().complain("", clock.getAsLong());
        } catch (IllegalArgumentException refusal) {
            link.activity().complain("no ball added: " + refusal.getMessage(), clock.getAsLong());
        }
        changed = true;
    }

    private void switchBroadphase(World current) {
        List<String> names = World.broadphases();
        int next = names.indexOf(current.broadphase());
        do {
            next = (next + 1) % names.size();
        } while (isHopeless(names.get(next), current));
        chosenBroadphase = names.get(next);
        current.setBroadphase(chosenBroadphase);
        changed = true;
    }

    private static boolean isHopeless(String broadphase, World world) {
        return broadphase.equals("brute") && world.count() > MOST_BALLS_FOR_BRUTE;
    }

    private void followRequests() {
        if (running == requests.isPaused()) {
            running = !running;
            pacer.restart(clock.getAsLong());
            glide.forget();
            changed = true;
        }
        Camera asked = requests.cellsCamera();
        if (!Objects.equals(asked, cellsCamera)) {
            cellsCamera = asked;
            glide.forget();
            changed = true;
        }
    }

    /** Returns whether the world is still behind the clock. */
    private boolean catchUp(World current) {
        long start = clock.getAsLong();
        pacer.advanceTo(start);
        while (pacer.isStepDue() && clock.getAsLong() - start < TURN_NANOS) {
            // Cells belong to the end of a step, so with them the balls are shown there too.
            if (pacer.isLastStepDue() && cellsCamera == null) recorder.remember(current, glide);
            else glide.forget();
            step(current);
            pacer.stepped();
        }
        changed |= glide.isReady();
        return pacer.isStepDue();
    }

    private boolean stepIfAsked(World current) {
        if (!requests.takeStep()) return false;
        step(current);
        return true;
    }

    private void step(World current) {
        long start = clock.getAsLong();
        link.activity().begin(Activity.Kind.STEPPING, start);
        current.step(dt);
        long end = clock.getAsLong();
        link.activity().begin(Activity.Kind.OTHER, end);
        recorder.stepTook(end - start);
        changed = true;
    }

    private void publish(World current) {
        long start = clock.getAsLong();
        Snapshot snapshot = link.handoff().spare();
        recorder.record(current, snapshot, start, running);
        if (glide.isReady()) glide.rewind(current.columns(), snapshot, 1 - pacer.phase(), dt);
        snapshot.cells.collect(current, cellsCamera);
        snapshot.pace = pacer.pace();
        snapshot.copyNanos = clock.getAsLong() - start;
        changed = false;
        link.handoff().publish();
    }

    /** Closes the world. A reset lets go of it before making the next, since two may not fit the memory. */
    @Override
    public void close() {
        World old = world;
        world = null;
        if (old != null) old.close();
    }
}
