package dev.carom.cli.io;

import dev.carom.World;
import dev.carom.internal.util.NumberText;
import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicBoolean;

/** Says how many balls of a scene start overlapped: once, however many worlds are built from it, on any thread. */
public final class OverlapWarning {
    private final PrintWriter err;
    private final String scene;
    private final AtomicBoolean given = new AtomicBoolean();

    public OverlapWarning(PrintWriter err, String scene) {
        this.err = err;
        this.scene = scene;
    }

    /** Looks at a world that is about to run, and returns it. */
    public World check(World world) {
        // A run that resumes has its balls where the steps left them.
        if (given.get() || world.steps() > 0) return world;
        int balls = world.overlappingBalls();
        if (balls > 0 && !given.getAndSet(true)) {
            err.println("carom: warning: " + scene + ": " + NumberText.count(balls, "ball")
                    + (balls == 1 ? " starts" : " start") + " overlapped, and will be parted gently");
        }
        return world;
    }
}
