package dev.carom.scenes;

import dev.carom.Ball;
import dev.carom.Shape;
import dev.carom.Vec2;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** The keys that can change in a running world. Each reads a value, and gives what sets it on a live thing. */
final class LiveKeys {
    private LiveKeys() {}

    /** Keys in the order that they are offered to users. */
    static final class Table<T> {
        final Map<String, Function<Value, Consumer<T>>> setters = new LinkedHashMap<>();

        <V> Table<T> key(String key, Function<Value, V> reader, BiConsumer<T, V> setter) {
            setters.put(key, value -> {
                V read = reader.apply(value);
                return thing -> setter.accept(thing, read);
            });
            return this;
        }
    }

    /** A position is for one ball alone. */
    static Table<Ball> ofBall(Layout layout, Sprites sprites) {
        return ofGroup(sprites).key("at", layout::point, (ball, at) -> ball.setPosition(at.x(), at.y()));
    }

    static Table<Ball> ofGroup(Sprites sprites) {
        return new Table<Ball>()
                .key("velocity", Value::vector, (ball, velocity) -> ball.setVelocity(velocity.x(), velocity.y()))
                .key("radius", Value::positive, Ball::setRadius)
                .key("mass", Value::positive, Ball::setMass)
                .key("density", Value::positive, LiveKeys::setDensity)
                .key("color", Colors::read, Ball::setColor)
                .key("restitution", Value::number, Ball::setRestitution)
                .key("friction", Value::number, Ball::setFriction)
                .key("rolling_resistance", Value::number, Ball::setRollingResistance)
                .key("spin", Value::number, Ball::setSpin)
                .key("angle", Value::number, Ball::setAngle)
                .key("layer", Value::integer, Ball::setLayer)
                .key("fixed", Value::flag, Ball::setFixed)
                .key("force", Value::vector, (Ball ball, Vec2 force) -> ball.setForce(force.x(), force.y()))
                .key("sprite", sprites::locate, Ball::setSprite);
    }

    static Table<Shape> ofShape(Layout layout) {
        return new Table<Shape>()
                .key("velocity", Value::vector, (shape, velocity) -> shape.setVelocity(velocity.x(), velocity.y()))
                .key("spin", Value::number, Shape::setSpin)
                .key("force", Value::vector, (shape, force) -> shape.setForce(force.x(), force.y()))
                .key("restitution", Value::number, Shape::setRestitution)
                .key("friction", Value::number, Shape::setFriction)
                .key("at", layout::point, (shape, at) -> shape.setPosition(at.x(), at.y()))
                .key("angle", Value::number, Shape::setAngle);
    }

    private static void setDensity(Ball ball, double density) {
        ball.setMass(density * Math.PI * ball.radius() * ball.radius());
    }
}
