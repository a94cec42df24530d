package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.shapes.Body;
import dev.carom.internal.shapes.PointQueries;
import dev.carom.internal.space.Box;
import dev.carom.internal.space.Space;
import dev.carom.internal.storage.Balls;
import dev.carom.internal.storage.Block;
import dev.carom.internal.storage.Blocks;
import java.util.ArrayList;
import java.util.List;

/** Runs a world's emitters, in the order in which they were made. */
final class Emitters {
    /** What merely touches a place, but for rounding, does not block it. */
    private static final double TOUCHING = 1 - 1e-9;

    private final Engine engine;
    private final Space space;
    private final Population population;
    private final ShapeSet shapes;

    /** Spent ones too: a snapshot must hold their counts, since an earlier one can bring them back to life. */
    private final List<Emitter> all = new ArrayList<>();

    private final List<Emitter> running = new ArrayList<>();
    private final Box place = new Box();

    record Saved(Emitter handle, Emitter state) {}

    Emitters(Engine engine, Population population, ShapeSet shapes) {
        this.engine = engine;
        this.population = population;
        this.shapes = shapes;
        space = engine.space;
    }

    Emitter add(Emitter emitter) {
        all.add(emitter);
        running.add(emitter);
        return emitter;
    }

    List<Emitter> list() {
        return List.copyOf(all);
    }

    void stopNamed(String name) {
        for (Emitter emitter : running) {
            if (name.equals(emitter.ball.name)) emitter.stop();
        }
    }

    void emitDue(double now, double sliver) {
        for (int i = 0; i < running.size(); i++) {
            Emitter emitter = running.get(i);
            if (!emitter.isDue(now, sliver)) continue;
            if (isBlockedByShape(emitter.ball) || isBlockedByBall(emitter.ball)) {
                emitter.block();
            } else {
                population.add(emitter.ball);
                emitter.count(now);
            }
        }
        for (int i = running.size() - 1; i >= 0; i--) {
            if (running.get(i).isSpent()) running.remove(i);
        }
    }

    /** The first moment after this one at which a step of this length must pause for an emitter. */
    double nextPause(double after, double dt) {
        double first = Double.POSITIVE_INFINITY;
        for (int i = 0; i < running.size(); i++) {
            double pause = running.get(i).nextPause(dt);
            if (pause > after) first = Math.min(first, pause);
        }
        return first;
    }

    private boolean isBlockedByBall(BallSpec ball) {
        Balls balls = engine.balls;
        Blocks blocks = engine.blocks();
        for (int index = 0; index < blocks.count(); index++) {
            Block block = blocks.get(index);
            if (!space.meet(block, place.setAround(ball.x, ball.y, ball.radius + block.maxRadius))) continue;
            for (int slot = blocks.from(index); slot < blocks.to(index); slot++) {
                double dx = space.x.nearest(balls.x.values[slot] - ball.x);
                double dy = space.y.nearest(balls.y.values[slot] - ball.y);
                double reach = TOUCHING * (ball.radius + balls.radius.values[slot]);
                if (dx * dx + dy * dy < reach * reach && balls.layer.get(slot) == ball.layer) return true;
            }
        }
        return false;
    }

    private boolean isBlockedByShape(BallSpec ball) {
        int imagesX = space.x.isPeriodic() ? 1 : 0;
        int imagesY = space.y.isPeriodic() ? 1 : 0;
        for (int index = 0; index < shapes.all.size(); index++) {
            Shape shape = shapes.all.get(index);
            if (shape.isSensor() || shape.layer() != ball.layer) continue;
            double dx = space.x.nearest(ball.x - shape.x());
            double dy = space.y.nearest(ball.y - shape.y());
            for (int i = -imagesX; i <= imagesX; i++) {
                for (int j = -imagesY; j <= imagesY; j++) {
                    if (blocks(shape, dx + i * space.x.period(), dy + j * space.y.period(), ball.radius)) return true;
                }
            }
        }
        return false;
    }

    /** Only a free polygon is solid: any other outline may be a container. */
    private static boolean blocks(Shape shape, double dx, double dy, double radius) {
        Body body = shape.body;
        if (Math.max(Math.abs(dx), Math.abs(dy)) > body.extent + radius) return false;
        double x = shape.cos() * dx + shape.sin() * dy;
        double y = shape.cos() * dy - shape.sin() * dx;
        return PointQueries.isNear(body, x, y, TOUCHING * (radius + body.radius))
                || (body.isFree() && body.closed && PointQueries.holds(body, x, y));
    }

    List<Saved> save() {
        return all.stream().map(emitter -> new Saved(emitter, emitter.copy())).toList();
    }

    void restore(List<Saved> saved) {
        for (int i = 0; i < running.size(); i++) running.get(i).stop();
        all.clear();
        running.clear();
        for (int i = 0; i < saved.size(); i++)
            add(saved.get(i).handle()).become(saved.get(i).state());
    }
}
