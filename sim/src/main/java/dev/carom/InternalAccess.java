package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.Internals;

/** Lets {@link Internals} see behind the public types. */
final class InternalAccess implements Internals.Access {
    @Override
    public Engine engine(World world) {
        return world.engine;
    }

    @Override
    public Checkpoint liveCheckpoint(World world) {
        return Checkpoint.of(world);
    }
}
