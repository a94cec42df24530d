package dev.carom.viewer;

import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.gauges.Interest;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The stepping thread's work: it owns the world, obeys requests, steps by the clock and offers snapshots. */
final class Playback implements AutoCloseable {
    /** Above this a step of {@code brute} takes seconds. */
    static final int MOST_BALLS_FOR_BRUTE = 30_000;

    /** A run of steps stops after this long, to offer a picture and to look at the requests. */
    private static final long TURN_NANOS = 1_000_000_000 / 60;
    /** Each frame drawn starts a turn. If frames are slow this does, well before the pacer forgives any time. */
    private static final long LONGEST_NAP_NANOS = 40_000_000;

    private final Stage stage;
    private final Link link;
    private final Requests requests;
    private final LongSupplier clock;
    private final Glide glide = new Glide();

    private Pacer pacer;
    private @Nullable String chosenBroadphase;
    private Wishes wishes = Wishes.NONE;
    private Interest interest = Interest.NONE;
    private boolean running;
    /** Whether the last snapshot is out of date. */
    private boolean changed;
    /** Whether the last readings are not those that are wanted. */
    private boolean readingsAreDue;

    Playback(Show first, Function<Scene, World> maker, Link link, LongSupplier clock) {
        this.stage = new Stage(first, maker, link, clock);
        this.link = link;
        this.requests = link.requests();
        this.clock = clock;
        this.pacer = new Pacer(first.dt, first.view.speed());
    }

    /** Does what is due, and returns how many nanoseconds may pass before the next turn if nothing is asked. */
    long turn() {
        Session session = stage.session();
        boolean busy = false;
        try {
            if (session.takeStart()) begin(session);
            followRequests(session);
            busy = running ? catchUp(session) : stepIfAsked(session);
            if (changed && !link.handoff().isFresh()) publish(session);
        } catch (RuntimeException failure) {
            if (!session.forgives(failure)) throw failure;
            link.activity().begin(Activity.Kind.OTHER, clock.getAsLong());
            link.activity().report("The world has stopped; R starts it again", failure);
            requests.pause();
        }
        if (busy) return 0;
        return running ? LONGEST_NAP_NANOS : stage.longestNap();
    }

    private void begin(Session session) {
        World world = session.world;
        if (chosenBroadphase != null && !isHopeless(chosenBroadphase, world)) world.setBroadphase(chosenBroadphase);
        glide.forget();
        grant(session, requests.wishes());
        pacer = new Pacer(session.show.dt, session.hands.speed());
        pacer.restart(clock.getAsLong());
        // The first step may be slow, and the world can be looked at meanwhile.
        if (!link.handoff().isFresh()) publish(session);
        link.activity().begin(Activity.Kind.OTHER, clock.getAsLong());
    }

    private void followRequests(Session session) {
        while (requests.takeBroadphaseSwitch()) switchBroadphase(session.world);
        if (running == requests.isPaused()) {
            running = !running;
            pacer.restart(clock.getAsLong());
            glide.forget();
            changed = true;
        }
        session.hands.setRunning(running);
        for (Consumer<Session> edit = requests.takeEdit(); edit != null; edit = requests.takeEdit()) {
            apply(edit, session);
        }
        Wishes wanted = requests.wishes();
        if (!wanted.equals(wishes)) grant(session, wanted);
    }

    private void apply(Consumer<Session> edit, Session session) {
        try {
            edit.accept(session);
        } catch (IllegalArgumentException refusal) {
            link.activity().say(String.valueOf(refusal.getMessage()), clock.getAsLong());
        }
        session.hands.tidy();
        pacer.setSpeed(session.hands.speed());
        changed = true;
    }

    private void grant(Session session, Wishes wanted) {
        wishes = wanted;
        boolean meant = wanted.show() == session.show;
        interest = meant ? wanted.interest() : wanted.interest().withoutBall();
        if (meant) {
            session.recorder.colorBy(wanted.colorBy());
            session.recorder.trails(wanted.trails());
        }
        session.recorder.follow(wanted.follows() ? interest.ball() : Interest.NO_BALL);
        if (wanted.cells() != null) glide.forget();
        changed = true;
        readingsAreDue = true;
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

    /** Returns whether the world is still behind the clock. */
    private boolean catchUp(Session session) {
        long start = clock.getAsLong();
        pacer.advanceTo(start);
        while (pacer.isStepDue() && clock.getAsLong() - start < TURN_NANOS) {
            // Cells belong to the end of a step, so with them the balls are shown there too.
            if (pacer.isLastStepDue() && wishes.cells() == null) session.recorder.remember(session.world, glide);
            else glide.forget();
            step(session);
            pacer.stepped();
        }
        changed |= glide.isReady();
        return pacer.isStepDue();
    }

    private boolean stepIfAsked(Session session) {
        if (!requests.takeStep()) return false;
        step(session);
        return true;
    }

    private void step(Session session) {
        long start = clock.getAsLong();
        link.activity().begin(Activity.Kind.STEPPING, start);
        session.hands.step(session.show.dt);
        long end = clock.getAsLong();
        link.activity().begin(Activity.Kind.OTHER, end);
        session.recorder.stepTook(end - start);
        session.recorder.stepped(session.world);
        session.gauges.stepTook(end - start);
        changed = true;
    }

    private void publish(Session session) {
        long start = clock.getAsLong();
        changed = false;
        World world = session.world;
        Snapshot snapshot = link.handoff().spare();
        session.recorder.record(world, snapshot, start, running);
        if (glide.isReady()) glide.rewind(world.columns(), snapshot, 1 - pacer.phase(), session.show.dt);
        snapshot.cells.collect(world, wishes.cells());
        snapshot.pace = pacer.pace();
        Notes notes = link.handoff().spareNotes();
        notes.show = session.show;
        notes.record(world.columns(), interest.ball());
        notes.readings = session.gauges.read(interest, readingsAreDue || !running);
        readingsAreDue = false;
        snapshot.copyNanos = clock.getAsLong() - start;
        link.handoff().publish();
    }

    /** Lets go of the world. */
    @Override
    public void close() {
        stage.close();
    }
}
