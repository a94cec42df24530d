package dev.carom.viewer.internal.playback;

import dev.carom.Columns;
import dev.carom.StepException;
import dev.carom.World;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.frame.FrameRecorder;
import dev.carom.viewer.internal.gauges.Gauges;
import dev.carom.viewer.internal.gauges.StatusMeter;
import dev.carom.viewer.internal.tools.WorldEditor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongSupplier;

/** One world, from its start until it is replaced, with all that the stepping thread keeps about it. */
public final class Session implements AutoCloseable {
    final WorldSource source;
    final World world;
    final FrameRecorder recorder;
    public final WorldEditor editor;
    final Gauges gauges;
    final StatusMeter status = new StatusMeter();
    /** Whether the world replaced another at the user's request, so that a failure need not close the window. */
    private final boolean replacement;

    private boolean edited;

    /** Whether it has begun to play. */
    boolean started;

    Session(WorldSource source, World world, boolean replacement, LongSupplier clock) {
        this.source = source;
        this.world = world;
        this.replacement = replacement;
        recorder = new FrameRecorder(source.view());
        Columns balls = world.columns();
        editor = new WorldEditor(world, source.view());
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

    /** Whether a failure follows from what the user did in the window, who can then fix it there. */
    boolean isRecoverable(RuntimeException failure) {
        return replacement || (edited && failure instanceof StepException);
    }

    public void writeCheckpoint(Path file) throws IOException {
        Scene scene = source.scene();
        if (scene == null) CheckpointFile.write(world, file);
        else CheckpointFile.write(world, scene, file);
    }

    @Override
    public void close() {
        source.release(world);
    }
}
