package dev.carom.viewer.internal.playback;

import dev.carom.World;
import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.frame.Interpolator;
import dev.carom.viewer.internal.gauges.GaugeSelection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The stepping thread's loop: it owns the world, handles requests, steps in real time and publishes frames. */
public final class Playback implements AutoCloseable {
    /** Above this a step of {@code brute} takes seconds. */
    static final int MAX_BALLS_FOR_BRUTE = 30_000;

    /** A run of steps stops after this long, to publish a frame and to handle requests. */
    private static final long TICK_NANOS = 1_000_000_000 / 60;
    /** Each frame drawn starts a tick. If frames are slow this timeout does, well before the pacer drops any time. */
    private static final long MAX_SLEEP_NANOS = 40_000_000;

    private final SessionManager sessions;
    private final SharedState shared;
    private final RequestQueue requests;
    private final LongSupplier clock;
    private final Interpolator interpolator = new Interpolator();
    private StepPacer pacer;
    private @Nullable String chosenBroadphase;
    private ViewOptions options = ViewOptions.NONE;
    private GaugeSelection selection = GaugeSelection.NONE;
    private boolean running;
    /** Whether the last frame is out of date. */
    private boolean changed;
    /** Whether the last readings are not those that are wanted. */
    private boolean readingsAreDue;

    public Playback(WorldSource first, Function<Scene, World> maker, SharedState shared, LongSupplier clock) {
        this.sessions = new SessionManager(first, maker, shared, clock);
        this.shared = shared;
        this.requests = shared.requests;
        this.clock = clock;
        this.pacer = new StepPacer(first.dt(), first.view().speed());
    }

    /** Plays until the viewer ends. */
    public void run() throws InterruptedException {
        while (!shared.isEnding()) requests.stepSignal.await(tick());
    }

    /** Does what is due, and returns how many nanoseconds to sleep if no request comes. */
    long tick() {
        Session session = sessions.session();
        boolean busy = false;
        try {
            if (!session.started) begin(session);
            handleRequests(session);
            busy = running ? catchUp(session) : requests.takeStep();
            if (busy && !running) step(session);
            if (changed && !shared.frames.isFresh()) publish(session);
        } catch (RuntimeException failure) {
            if (!session.isRecoverable(failure)) throw failure;
            shared.activity.showError("The world has stopped; R starts it again", failure);
            requests.pause();
        }
        if (busy) return 0;
        return running ? MAX_SLEEP_NANOS : sessions.maxSleepNanos();
    }

    private void begin(Session session) {
        session.started = true;
        World world = session.world;
        if (chosenBroadphase != null && !isTooSlow(chosenBroadphase, world)) world.setBroadphase(chosenBroadphase);
        interpolator.clear();
        applyOptions(session, requests.options());
        pacer = new StepPacer(session.source.dt(), session.editor.sliders.speed());
        pacer.restart(clock.getAsLong());
        // The first step may be slow, and the world can be looked at meanwhile.
        if (!shared.frames.isFresh()) publish(session);
        shared.activity.begin(PlaybackActivity.Kind.OTHER, clock.getAsLong());
    }

    private void handleRequests(Session session) {
        while (requests.takeBroadphaseSwitch()) switchBroadphase(session.world);
        if (running == requests.isPaused()) {
            running = !running;
            pacer.restart(clock.getAsLong());
            interpolator.clear();
            changed = true;
        }
        session.editor.setRunning(running);
        for (Consumer<Session> edit = requests.takeEdit(); edit != null; edit = requests.takeEdit()) {
            apply(edit, session);
        }
        ViewOptions wanted = requests.options();
        if (!wanted.equals(options)) applyOptions(session, wanted);
    }

    private void apply(Consumer<Session> edit, Session session) {
        try {
            edit.accept(session);
        } catch (IllegalArgumentException rejection) {
            shared.activity.showToast(String.valueOf(rejection.getMessage()), clock.getAsLong());
        }
        session.editor.sliders.applyMaterial();
        pacer.setSpeed(session.editor.sliders.speed());
        changed = true;
    }

    private void applyOptions(Session session, ViewOptions wanted) {
        options = wanted;
        boolean sameSource = session.source.equals(wanted.source());
        selection = sameSource ? wanted.gauges() : wanted.gauges().withoutBall();
        if (sameSource) {
            session.recorder.colorBy(wanted.colorBy());
            session.recorder.trails(wanted.trails());
        }
        session.recorder.follow(wanted.follows() ? selection.ball() : GaugeSelection.NO_BALL);
        if (wanted.cells() != null) interpolator.clear();
        changed = true;
        readingsAreDue = true;
    }

    private void switchBroadphase(World current) {
        List<String> names = World.broadphases();
        int next = names.indexOf(current.broadphase());
        do {
            next = (next + 1) % names.size();
        } while (isTooSlow(names.get(next), current));
        chosenBroadphase = names.get(next);
        current.setBroadphase(chosenBroadphase);
        changed = true;
    }

    private static boolean isTooSlow(String broadphase, World world) {
        return broadphase.equals("brute") && world.count() > MAX_BALLS_FOR_BRUTE;
    }

    /** Returns whether the world is still behind the clock. */
    private boolean catchUp(Session session) {
        long start = clock.getAsLong();
        pacer.advanceTo(start);
        while (pacer.isStepDue() && clock.getAsLong() - start < TICK_NANOS) {
            // Cells belong to the end of a step, so with them the balls are shown there too.
            if (pacer.isLastStepDue() && options.cells() == null)
                session.recorder.beforeStep(session.world, interpolator);
            else interpolator.clear();
            step(session);
            pacer.stepped();
        }
        changed |= interpolator.isReady();
        return pacer.isStepDue();
    }

    private void step(Session session) {
        long start = clock.getAsLong();
        shared.activity.begin(PlaybackActivity.Kind.STEPPING, start);
        session.editor.step(session.source.dt());
        long end = clock.getAsLong();
        shared.activity.begin(PlaybackActivity.Kind.OTHER, end);
        session.status.addStepTime(end - start);
        session.recorder.afterStep(session.world);
        session.gauges.addStepTime(end - start);
        changed = true;
    }

    private void publish(Session session) {
        long start = clock.getAsLong();
        changed = false;
        World world = session.world;
        PlaybackFrame frame = shared.frames.back();
        if (session.status.update(world, start, !running)) session.recorder.readGravityAndBounds(world);
        session.recorder.record(world, frame, !running);
        if (interpolator.isReady()) interpolator.rewind(world.columns(), frame, 1 - pacer.phase(), session.source.dt());
        frame.cells.collect(world, options.cells());
        frame.recordIds(world.columns(), selection.ball());
        frame.source = session.source;
        frame.running = running;
        frame.pace = pacer.pace();
        frame.energy = session.status.energy;
        frame.stepNanos = session.status.meanStepNanos;
        frame.broadphase = world.broadphase();
        frame.broadphaseInUse = world.broadphaseInUse();
        frame.readings = session.gauges.read(selection, readingsAreDue || !running);
        readingsAreDue = false;
        frame.copyNanos = clock.getAsLong() - start;
        shared.frames.publish();
    }

    /** Closes the world, unless it is borrowed. */
    @Override
    public void close() {
        sessions.close();
    }
}
