package dev.carom;

import static dev.carom.Outlines.box;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Checkpoints as bytes, and a world that uses every part of one. */
final class Checkpoints {
    private Checkpoints() {}

    static byte[] bytes(World world) {
        return bytes(Checkpoint.of(world));
    }

    static byte[] bytes(Checkpoint checkpoint) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            checkpoint.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static Checkpoint read(byte[] bytes) {
        try {
            return Checkpoint.read(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static World resumed(World world) {
        return read(bytes(world)).newWorld(builder -> builder.threads(1));
    }

    static World busy(int grains) {
        Bounds bounds = Bounds.of(0, 0, 30, 30, Edge.WALL)
                .with(Side.LEFT, Wall.plain().temperature(5))
                .with(Side.BOTTOM, Wall.plain().friction(0.4).restitution(0.1))
                .with(Side.TOP, Edge.REMOVE);
        World world = World.builder()
                .threads(1)
                .seed(11)
                .bounds(bounds)
                .gravity(0, -10)
                .drag(0.01)
                .attraction(Attraction.of(0.1).softening(0.2))
                .build();
        BallSpec grain = Ball.at(15, 28).restitution(0.3).friction(0.5).rollingResistance(0.01);
        for (int i = 0; i < grains; i++) world.add(grain.at(1 + i % 10 * 1.1, 0.6 + Math.floorDiv(i, 10) * 1.1));
        world.add(Ball.at(20, 5).fixed(true).name("peg").color(0xFF8000));
        world.add(Ball.at(25, 20).layer(1).force(0, 9).spin(2).sprite("cat.png"));
        world.remove(world.ball(1));
        world.remove(world.add(Shape.segment(0, 29, 1, 29)));
        world.add(box(3, 6, 6, 8).density(1).friction(0.5));
        world.add(box(13, 0.01, 16, 2).mass(3).name("crate"));
        world.add(Shape.segment(28, 0.5, 28, 9).mass(5).slide(Shape.Slide.X).force(-2, 0));
        world.add(Shape.segment(14, 10, 19, 10)
                .thickness(0.3)
                .spin(1)
                .oscillate(1, 0, 2)
                .name("paddle"));
        world.add(Shape.chain(List.of(new Vec2(20, 14), new Vec2(23, 12), new Vec2(27, 14)))
                .color(0x00FF00));
        world.add(box(0, 0, 30, 3).sensor(true).name("floor"));
        world.add(box(17, 0, 19, 3).sensor(true).removing(true));
        world.emit(grain.velocity(1, -8).density(2).name("rain"), 7, 30);
        world.columns().column("age").set(0, 2.5);
        return world;
    }
}
