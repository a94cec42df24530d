package dev.carom.internal.world;

import dev.carom.CollisionMode;
import dev.carom.Thermostat;
import dev.carom.internal.attraction.ForceLaw;
import dev.carom.internal.contacts.FrozenTable;
import dev.carom.internal.contacts.ImpulseTable;
import dev.carom.internal.engine.Engine;
import dev.carom.internal.links.Links;
import dev.carom.internal.storage.SavedBalls;
import dev.carom.internal.util.ExactSum;
import dev.carom.internal.util.SavedFields;
import dev.carom.internal.util.Stored;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@code Snapshot} holds. It never changes. */
public final class SavedWorld {
    public final double time;

    private final WorldState owner;
    private final Enclosure.Edges edges;
    private final SavedBalls balls;
    private final ShapeSet.Saved shapes;
    private final Links.Saved links;
    private final List<Emitters.Saved> emitters;
    private final Schedule.Saved actions;
    private final List<Moves.Move> moves;
    private final ImpulseTable pairImpulses;
    private final ImpulseTable surfaceImpulses;
    private final FrozenTable frozenPairs = new FrozenTable(false);
    private final FrozenTable frozenSurfaces = new FrozenTable(true);
    private final SavedFields<Stored> numbers;
    private final ExactSum virial = new ExactSum();
    private final @Nullable ForceLaw attraction;
    private final @Nullable Thermostat thermostat;
    private final CollisionMode collisionMode;

    public SavedWorld(WorldState state) {
        state.checkBetweenSteps("take a snapshot");
        state.checkWhole();
        Engine engine = state.engine;
        owner = state;
        time = state.stepper.time();
        // First, since links that have lost an end wake the other as they go.
        links = engine.links.links.save();
        edges = state.enclosure.edges();
        balls = engine.balls.save();
        shapes = state.shapes.save();
        emitters = state.emitters.save();
        actions = state.stepper.schedule.save();
        moves = List.copyOf(state.moves.pending.values());
        pairImpulses = engine.contacts.cache.pairs.save();
        surfaceImpulses = engine.contacts.cache.surfaces.save();
        frozenPairs.set(engine.contacts.cache.frozenPairs.table);
        frozenSurfaces.set(engine.contacts.cache.frozenSurfaces.table);
        numbers = new SavedFields<>(fields -> {
            state.visit(fields);
            state.visitForces(fields);
            engine.table.visit(fields);
            engine.contacts.visit(fields);
            engine.contacts.kept.visit(fields);
            engine.sleep.visit(fields);
        });
        virial.add(engine.flight.virial);
        attraction = engine.forces.attraction.law();
        thermostat = engine.bath.thermostat;
        collisionMode = engine.step.collisionMode();
    }

    public void restore(WorldState state) {
        if (state != owner) throw new IllegalArgumentException("this snapshot belongs to another world");
        state.checkBetweenSteps("restore a snapshot");

        Engine engine = state.engine;
        state.enclosure.restore(edges);
        engine.balls.restore(balls);
        state.population.dropIndex();
        state.shapes.restore(shapes);
        engine.links.links.restore(links);
        state.emitters.restore(emitters);
        state.stepper.schedule.restore(actions);
        state.moves.pending.clear();
        for (int i = 0; i < moves.size(); i++) state.moves.add(moves.get(i));
        state.stepper.clearRecords();
        engine.contacts.cache.restore(pairImpulses, surfaceImpulses);
        engine.contacts.cache.restoreFrozen(frozenPairs, frozenSurfaces);
        engine.flight.virial.clear();
        engine.flight.virial.add(virial);
        engine.forces.attraction.setLaw(attraction);
        engine.bath.thermostat = thermostat;
        engine.step.setCollisionMode(collisionMode);
        // Last, since all of the above counts as an edit for the contacts.
        numbers.restore();
        engine.restored();
        state.contacts.invalidate();
        state.contacts.restart();
    }
}
