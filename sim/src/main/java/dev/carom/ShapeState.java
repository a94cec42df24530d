package dev.carom;

import dev.carom.internal.shapes.Body;
import dev.carom.internal.util.SplitMix64;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;

/** A copy of all that can change about a shape. One list of those numbers drives copying, hashing and saving. */
final class ShapeState {
    record Field(String name, ToDoubleFunction<Body> reader, ObjDoubleConsumer<Body> writer) {}

    static final List<Field> FIELDS = List.of(
            new Field("x", body -> body.x, (body, value) -> body.x = value),
            new Field("y", body -> body.y, (body, value) -> body.y = value),
            new Field("angle", body -> body.angle, (body, value) -> body.angle = value),
            new Field("vx", body -> body.vx, (body, value) -> body.vx = value),
            new Field("vy", body -> body.vy, (body, value) -> body.vy = value),
            new Field("spin", body -> body.spin, (body, value) -> body.spin = value),
            new Field("phase", body -> body.phase, (body, value) -> body.phase = value),
            new Field("force_x", body -> body.forceX, (body, value) -> body.forceX = value),
            new Field("force_y", body -> body.forceY, (body, value) -> body.forceY = value),
            new Field("push_x", body -> body.pushX, (body, value) -> body.pushX = value),
            new Field("push_y", body -> body.pushY, (body, value) -> body.pushY = value),
            new Field("push_torque", body -> body.pushTorque, (body, value) -> body.pushTorque = value),
            new Field(
                    "restitution", body -> body.surface.restitution, (body, value) -> body.surface.restitution = value),
            new Field("friction", body -> body.surface.friction, (body, value) -> body.surface.friction = value));

    private final Shape shape;
    private final double[] numbers;
    private final long entries;
    private final int[] inside;

    ShapeState(Shape shape) {
        this.shape = shape;
        numbers = FIELDS.stream()
                .mapToDouble(field -> field.reader().applyAsDouble(shape.body))
                .toArray();
        entries = shape.entries;
        inside = shape.inside.toIntArray();
    }

    Shape restore() {
        for (int i = 0; i < numbers.length; i++) FIELDS.get(i).writer().accept(shape.body, numbers[i]);
        shape.entries = entries;
        shape.inside.clear();
        shape.inside.addElements(0, inside);
        return shape;
    }

    static long hash(long start, Shape shape) {
        Body body = shape.body;
        long hash = mix(start, body.id, body.layer, body.closed ? 1 : 0, body.sensor ? 1 : 0, body.radius);
        hash = mix(hash, body.amplitudeX, body.amplitudeY, body.frequency, body.inverseMassX, body.inverseMassY);
        hash = mix(mix(hash, body.pointsX), body.pointsY);
        for (Field field : FIELDS) hash = mix(hash, field.reader().applyAsDouble(body));
        return hash;
    }

    private static long mix(long start, double... values) {
        long hash = start;
        // Adding zero turns -0 into 0.
        for (double value : values) hash = SplitMix64.scramble(hash + Double.doubleToLongBits(value + 0.0)) + 1;
        return hash;
    }
}
