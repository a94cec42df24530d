package dev.carom;

import dev.carom.internal.Internals;
import dev.carom.internal.checkpoint.CheckpointData;
import dev.carom.internal.world.EmitterState;
import dev.carom.internal.world.WorldState;

/** Lets {@link Internals} see behind the public types. */
final class InternalAccess implements Internals.Access {
    @Override
    public WorldState state(World world) {
        return world.state;
    }

    @Override
    public CheckpointData data(Checkpoint checkpoint) {
        return checkpoint.data;
    }

    @Override
    public Checkpoint checkpoint(CheckpointData data) {
        return new Checkpoint(data);
    }

    @Override
    public long steps(Checkpoint checkpoint) {
        return Checkpoint.checked(() -> checkpoint.data.world().count("steps", 0));
    }

    @Override
    public Emitter handle(EmitterState emitter) {
        return Emitter.of(emitter);
    }
}
