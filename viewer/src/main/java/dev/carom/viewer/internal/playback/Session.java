package dev.carom.viewer.internal.playback;

import dev.carom.Columns;
import dev.carom.StepException;
import dev.carom.Vec2;
import dev.carom.World;
import dev.carom.internal.Internals;
import dev.carom.internal.util.VectorSupport;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.frame.FrameRecorder;
import dev.carom.viewer.internal.gauges.GaugeSelection;
import dev.carom.viewer.internal.gauges.Gauges;
import dev.carom.viewer.internal.gauges.LiveCaption;
import dev.carom.viewer.internal.gauges.StatusMeter;
import dev.carom.viewer.internal.tools.WorldEditor;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Plays one world until it is replaced: it applies edits, steps in real time and publishes frames. */
public final class Session {
    /** A run of steps stops after this long, to publish a frame and to handle requests. */
    private static final long TICK_NANOS = 1_000_000_000 / 60;

    /** While everything sleeps, a frame shows only that the clock has gone on. */
    private static final long IDLE_FRAME_NANOS = 500_000_000;

    /** How long a window is likely to be watched. */
    private static final double LIKELY_STEPS = 1000;

    final WorldSource source;
    final World world;
    public final WorldEditor editor;

    private final SharedState shared;
    private final LongSupplier clock;
    private final FrameRecorder recorder;
    private final StepPacer pacer;
    private final Gauges gauges;
    private final LiveCaption caption;
    private final Handlers handlers;
    private final StatusMeter status = new StatusMeter();
    /** Whether the world replaced another at the user's request, so that a failure need not close the window. */
    private final boolean replacement;

    private boolean started;
    private boolean edited;
    private ViewOptions options = ViewOptions.NONE;
    private GaugeSelection selection = GaugeSelection.NONE;
    private boolean running;
    private long published;
    private @Nullable Vec2 pointer;

    /** Whether a failure has paused the world, and no step has been tried since. */
    private boolean stopped;

    /** Whether the last frame is out of date. */
    private boolean changed;

    /** Whether the last readings are not those that are wanted. */
    private boolean readingsAreDue;

    Session(WorldSource source, World world, boolean replacement, SharedState shared, LongSupplier clock) {
        this.source = source;
        this.world = world;
        this.replacement = replacement;
        this.shared = shared;
        this.clock = clock;
        handlers = new Handlers(shared.requests);
        // First, so that the sliders and the caption know of what the program adds.
        if (source.program() != null) source.program().accept(world, handlers);
        caption = new LiveCaption(world, source.view());
        recorder = new FrameRecorder(source.view());
        Columns balls = world.columns();
        editor = new WorldEditor(world, source.view());
        pacer = new StepPacer(source.dt(), editor.sliders.speed());
        gauges = new Gauges(world, editor.sliders, clock);
        // A bad file is reported now, while the last world can still go on, and not at some later click.
        WorldEditor.clickSprite(source.view()).ifPresent(recorder.details::sprite);
        for (int slot = 0; slot < balls.count(); slot++) {
            String sprite = balls.sprite(slot);
            if (sprite != null) recorder.details.sprite(sprite);
        }
    }

    /** The editor, for a change by the user. */
    public WorldEditor edit() {
        edited = true;
        return editor;
    }

    /** Passes a key or a click to the program. */
    void handle(Consumer<Handlers> event) {
        edited = true;
        try {
            event.accept(handlers);
        } catch (Throwable failure) {
            stop(failure);
        }
    }

    public void writeCheckpoint(Path file) throws IOException {
        Scene scene = source.scene();
        if (scene == null) CheckpointFile.write(world, file);
        else CheckpointFile.write(world, scene, file);
    }

    void setBroadphase(String name) {
        world.setBroadphase(name);
        changed = true;
    }

    /** Does what is due, and returns whether more is. */
    boolean tick() {
        try {
            if (!started) begin();
            handleRequests();
            // A handler that has just failed must not be followed by a step.
            if (stopped && running && shared.requests.isPaused()) return true;
            boolean busy = running ? catchUp() : shared.requests.takeStep();
            if (busy && !running) step();
            if (changed && !shared.frames.isFresh()) publish();
            return busy;
        } catch (Throwable failure) {
            // The engine's refusal of a step can be mended in the window only if it follows from the user's doing.
            if (failure instanceof StepException refusal && !refusal.isJam() && !replacement && !edited) throw failure;
            stop(failure);
            return true;
        }
    }

    /** Pauses and shows why, whatever a hook or a handler has thrown, unless memory has run out. */
    private void stop(Throwable failure) {
        if (failure instanceof OutOfMemoryError fatal) throw fatal;
        stopped = true;
        if (!replacement && !(failure instanceof StepException)) shared.setStoppedBy(failure);
        boolean keyIsTaken = handlers.takes(KeyEvent.VK_R);
        shared.activity.showError(
                "The world has stopped; " + (keyIsTaken ? "Reset" : "R") + " starts it again", failure);
        shared.requests.pause();
    }

    private void begin() {
        started = true;
        VectorSupport.expect(world.count() * LIKELY_STEPS);
        running = !shared.requests.isPaused();
        applyOptions(shared.requests.options());
        pacer.restart(clock.getAsLong());
        // The first step may be slow, and the world can be looked at meanwhile.
        if (!shared.frames.isFresh()) publish();
        shared.activity.begin(PlaybackActivity.Kind.OTHER, clock.getAsLong());
    }

    private void handleRequests() {
        if (running == shared.requests.isPaused()) {
            running = !running;
            pacer.restart(clock.getAsLong());
            recorder.interpolator.clear();
            changed = true;
        }
        editor.setRunning(running);
        for (Consumer<Session> edit = shared.requests.takeEdit(); edit != null; edit = shared.requests.takeEdit()) {
            apply(edit);
        }
        Vec2 pointed = shared.requests.pointer();
        changed |= !Objects.equals(pointed, pointer);
        pointer = pointed;
        ViewOptions wanted = shared.requests.options();
        if (!wanted.equals(options)) applyOptions(wanted);
    }

    private void apply(Consumer<Session> edit) {
        try {
            edit.accept(this);
        } catch (IllegalArgumentException rejection) {
            shared.activity.showToast(String.valueOf(rejection.getMessage()), clock.getAsLong());
        }
        editor.sliders.applyMaterial();
        pacer.setSpeed(editor.sliders.speed());
        changed = true;
    }

    private void applyOptions(ViewOptions wanted) {
        options = wanted;
        boolean sameSource = source.equals(wanted.source());
        selection = sameSource ? wanted.gauges() : wanted.gauges().withoutBall();
        if (sameSource) {
            recorder.colorBy(wanted.colorBy());
            recorder.trails(wanted.trails());
            recorder.forceChains(wanted.chains());
        }
        recorder.follow(wanted.follows() ? selection.ball() : GaugeSelection.NO_BALL);
        if (wanted.cells() != null) recorder.interpolator.clear();
        changed = true;
        readingsAreDue = true;
    }

    /** Returns whether the world is still behind the clock. */
    private boolean catchUp() {
        long start = clock.getAsLong();
        pacer.advanceTo(start);
        while (pacer.isStepDue() && clock.getAsLong() - start < TICK_NANOS) {
            // Cells and a program's drawing belong to the end of a step, so with them the balls are shown there too.
            if (pacer.isLastStepDue() && options.cells() == null && !handlers.draws()) recorder.beforeStep(world);
            else recorder.interpolator.clear();
            step();
            pacer.stepped();
        }
        changed |= recorder.interpolator.isReady() && !isIdle();
        return pacer.isStepDue();
    }

    private void step() {
        if (stopped) shared.setStoppedBy(null);
        stopped = false;
        handlers.curves.sample(world.time());
        long start = clock.getAsLong();
        shared.activity.begin(PlaybackActivity.Kind.STEPPING, start);
        editor.step(source.dt());
        long end = clock.getAsLong();
        shared.activity.begin(PlaybackActivity.Kind.OTHER, end);
        status.addStepTime(end - start);
        recorder.afterStep(world);
        caption.sample();
        gauges.addStepTime(end - start);
        changed |= !isIdle() || !running || end - published > IDLE_FRAME_NANOS;
    }

    /** Whether everything slept through the last step, with no program whose drawing may still change. */
    private boolean isIdle() {
        return source.program() == null && Internals.isIdle(world);
    }

    private void publish() {
        long start = clock.getAsLong();
        changed = false;
        published = start;
        PlaybackFrame frame = shared.frames.back();
        if (status.update(world, start, !running)) recorder.readGravityAndBounds(world);
        recorder.record(world, frame, !running);
        recorder.interpolator.rewind(world.columns(), frame, 1 - pacer.phase(), source.dt());
        frame.cells.collect(world, options.cells());
        frame.recordIds(world.columns(), selection.ball());
        frame.source = source;
        frame.running = running;
        frame.pace = pacer.pace();
        frame.energy = status.energy;
        frame.stepNanos = status.meanStepNanos;
        frame.broadphase = world.broadphase();
        frame.broadphaseInUse = world.broadphaseInUse();
        frame.readings = gauges.read(selection, readingsAreDue || !running);
        readingsAreDue = false;
        frame.caption = caption.text(clock, !running);
        recordProgram(frame);
        frame.copyNanos = clock.getAsLong() - start;
        shared.frames.publish();
    }

    /** The frame is shown even if the program fails in it. The first failure may be the cause of the rest. */
    private void recordProgram(PlaybackFrame frame) {
        try {
            handlers.record(frame);
        } catch (Throwable failure) {
            if (!stopped) stop(failure);
        }
    }
}
