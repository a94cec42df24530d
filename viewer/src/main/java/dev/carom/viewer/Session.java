package dev.carom.viewer;

import dev.carom.Columns;
import dev.carom.StepException;
import dev.carom.World;
import dev.carom.scenes.CheckpointFile;
import dev.carom.scenes.Scene;
import dev.carom.viewer.internal.gauges.Gauges;
import dev.carom.viewer.internal.hands.Hands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongSupplier;

/** One world of a show, from its start until it is replaced, with all that the stepping thread keeps about it. */
final class Session implements AutoCloseable {
    final Show show;
    final World world;
    final Recorder recorder;
    final Hands hands;
    final Gauges gauges;
    /** Whether the world took the place of another at the user's wish, so that a failure need not end the window. */
    private final boolean replacement;

    private boolean begun;
    private boolean touched;

    private Session(Show show, World world, boolean replacement, LongSupplier clock) {
        this.show = show;
        this.world = world;
        this.replacement = replacement;
        recorder = new Recorder(show.view);
        Columns balls = world.columns();
        hands = new Hands(
                world,
                show.view.click().orElse(null),
                show.view.speed(),
                ball -> recorder.details.notice(balls, balls.slotOf(ball.id())));
        gauges = new Gauges(world, hands, clock);
        // A bad file is reported now, while the last world can still go on, and not at some later click.
        hands.clickSprite().ifPresent(recorder.details::sprite);
        for (int slot = 0; slot < balls.count(); slot++) {
            String sprite = balls.sprite(slot);
            if (sprite != null) recorder.details.sprite(sprite);
        }
    }

    static Session start(Show show, boolean replacement, LongSupplier clock) {
        World world = show.newWorld();
        try {
            return new Session(show, world, replacement, clock);
        } catch (RuntimeException | Error failure) {
            show.release(world);
            throw failure;
        }
    }

    /** True the first time only. */
    boolean takeStart() {
        boolean first = !begun;
        begun = true;
        return first;
    }

    /** The hands, for changing the world. */
    Hands touch() {
        touched = true;
        return hands;
    }

    /** Whether a failure comes of what the user did in the window, who can then mend it there. */
    boolean forgives(RuntimeException failure) {
        return replacement || (touched && failure instanceof StepException);
    }

    void writeCheckpoint(Path file) throws IOException {
        Scene scene = show.scene;
        if (scene == null) CheckpointFile.write(world, file);
        else CheckpointFile.write(world, scene, file);
    }

    @Override
    public void close() {
        show.release(world);
    }
}
