package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.broadphase.Broadphase;
import dev.carom.internal.broadphase.Strategies;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

@Timeout(60)
class SecondThreadTest {
    /** Runs the call on another thread while this one is held inside the broadphase of a step. */
    private static void duringAStep(Consumer<World> call) {
        Runnable[] inside = {() -> {}};
        Broadphase grid = Strategies.named("grid", false);
        Broadphase pausing = new Broadphase() {
            @Override
            public String name() {
                return "pausing";
            }

            @Override
            public Index newIndex() {
                Index real = grid.newIndex();
                return (Index) Proxy.newProxyInstance(
                        Index.class.getClassLoader(), new Class<?>[] {Index.class}, (proxy, method, arguments) -> {
                            if (method.getName().equals("build")) inside[0].run();
                            return method.invoke(real, arguments);
                        });
            }
        };
        World world = gas(World.builder().broadphase(pausing));
        World undisturbed = gas(World.builder());
        List<String> refusals = new ArrayList<>();
        inside[0] = () -> {
            inside[0] = () -> {};
            CompletableFuture.runAsync(
                            () -> refusals.add(assertThrows(IllegalStateException.class, () -> call.accept(world))
                                    .getMessage()),
                            task -> new Thread(task, "drawing").start())
                    .join();
        };
        Worlds.run(world, 5, Worlds.DT);
        Worlds.run(undisturbed, 5, Worlds.DT);
        assertEquals(undisturbed.hash(), world.hash());
        String stepping = Thread.currentThread().getName();
        assertTrue(
                refusals.get(0).contains("thread \"drawing\"")
                        && refusals.get(0).contains(stepping),
                refusals.get(0));
    }

    private static World gas(World.Builder builder) {
        World world = builder.threads(1).walls(0, 0, 30, 30).build();
        world.fill(Fill.of(300).temperature(50));
        return world;
    }

    @Test
    void whateverCouldDisturbAStepIsRefusedAndTheStepIsUnharmed() {
        List<Consumer<World>> calls = List.of(
                World::maxOverlap,
                World::overlappingBalls,
                World::energy,
                World::snapshot,
                Checkpoint::of,
                world -> world.step(1),
                world -> world.ballAt(1, 1),
                world -> world.firstAlongRay(1, 1, 1, 0),
                world -> world.balls("name"),
                world -> world.outlineBroadphase((minX, minY, maxX, maxY) -> {}),
                world -> world.add(Ball.at(5, 5)),
                world -> world.add(Shape.segment(1, 1, 2, 2)),
                world -> world.remove(world.ball(0)),
                world -> world.setGravity(0, -1),
                world -> world.ball(0).setVelocity(1, 1),
                world -> world.columns().contactForce(0));
        calls.forEach(SecondThreadTest::duringAStep);
    }

    @Test
    void stepsGoOnToTheSameBitsWhileAnotherThreadKeepsAsking() {
        World world = gas(World.builder());
        World undisturbed = gas(World.builder());
        CompletableFuture<Void> stepping =
                CompletableFuture.runAsync(() -> Worlds.run(world, 200, Worlds.DT), task -> new Thread(task).start());
        while (!stepping.isDone()) {
            try {
                assertEquals(0, world.maxOverlap(), 1e-9);
            } catch (IllegalStateException refused) {
                Thread.onSpinWait();
            }
        }
        stepping.join();
        Worlds.run(undisturbed, 200, Worlds.DT);
        assertEquals(undisturbed.hash(), world.hash());
    }

    @Test
    void editsAreRefusedWhileTheSteppingThreadIsInAHook() {
        World world = gas(World.builder());
        Snapshot start = world.snapshot();
        List<Executable> calls = List.of(
                () -> world.restore(start),
                () -> world.fill(Fill.of(1)),
                () -> world.remove(world.ball(0)),
                () -> world.ball(0).setPosition(5, 5));
        world.onStep((running, dt) -> CompletableFuture.runAsync(
                        () -> calls.forEach(call -> assertThrows(IllegalStateException.class, call)),
                        task -> new Thread(task).start())
                .join());
        world.step(Worlds.DT);
        assertEquals(300, world.count());
    }
}
