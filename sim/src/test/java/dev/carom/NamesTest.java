package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NamesTest {
    private static List<Integer> ids(List<Ball> balls) {
        return balls.stream().map(Ball::id).toList();
    }

    @Test
    void ballsAreFoundByTheNameThatTheyHaveNow() {
        World world = World.builder().threads(1).build();
        for (int i = 0; i < 6; i++) world.add(Ball.at(2 * i, 0).name(i % 2 == 0 ? "even" : "odd"));
        Snapshot start = world.snapshot();
        assertEquals(List.of(0, 2, 4), ids(world.balls("even")));
        world.ball(2).setName("odd");
        world.ball(2).setName("odd");
        world.remove(world.ball(3));
        world.add(Ball.at(0, 5).name("even"));
        assertEquals(List.of(0, 4, 6), ids(world.balls("even")));
        assertEquals(List.of(1, 2, 5), ids(world.balls("odd")));
        world.restore(start);
        assertEquals(List.of(1, 3, 5), ids(world.balls("odd")));
        assertEquals(List.of(), world.balls("neither"));
    }

    @Test
    void namesAndSpritesOfRemovedBallsAreFreed() {
        World world = World.builder()
                .threads(1)
                .bounds(Bounds.of(0, 0, 4000, 10, Edge.REMOVE))
                .build();
        world.balls("so that the index is in use");
        List<WeakReference<String>> texts = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            Ball ball = world.add(
                    Ball.at(2 * i + 1, 5).velocity(0, 1).name("name " + i).sprite(i + ".png"));
            texts.add(new WeakReference<>(ball.name().orElseThrow()));
            texts.add(new WeakReference<>(ball.sprite().orElseThrow()));
        }
        world.removeNamed(world.ball(7).name().orElseThrow());
        Worlds.run(world, 10, 1);
        assertEquals(0, world.count());
        System.gc();
        assertEquals(0, texts.stream().filter(text -> text.get() != null).count());
        assertEquals(List.of(), world.ballNames());
    }
}
