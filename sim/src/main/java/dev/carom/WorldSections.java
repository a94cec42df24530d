package dev.carom;

import dev.carom.internal.Engine;
import dev.carom.internal.archive.Table;
import dev.carom.internal.archive.TableRow;
import dev.carom.internal.archive.TableSet;
import dev.carom.internal.archive.TableWriter;
import dev.carom.internal.space.Space;
import dev.carom.internal.space.Surface;
import dev.carom.internal.util.Checks;
import dev.carom.internal.util.ExactSum;
import dev.carom.internal.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;

/** The sections of a checkpoint that are about the world as a whole: its laws, its bounds, its clock and its counts. */
final class WorldSections {
    private static final String WORLD = "world";
    private static final String BOUNDS = "bounds";
    private static final String EDGES = "edges";
    private static final String ATTRACTION = "attraction";
    private static final String VIRIAL = "virial";

    /** Each term takes 52 bits or more off a sum that spans about 2,100. */
    private static final int MOST_TERMS = 64;

    private WorldSections() {}

    static List<Table> of(World world) {
        Engine engine = world.engine;
        Table whole = new TableWriter<>(WORLD, List.of(world))
                .number("time", World::time)
                .number("time_error", it -> it.stepper.timeError)
                .wide("steps", World::steps)
                .wide("advances", it -> engine.steps)
                .number("usual_dt", it -> engine.usualStep().length())
                .number("short_steps_time", it -> engine.usualStep().shortFor())
                .number("gravity_x", it -> it.gravity().x())
                .number("gravity_y", it -> it.gravity().y())
                .number("drag", World::drag)
                .word("collision_mode", World::collisionMode)
                .wide("seed", it -> engine.seed)
                .wide("random_state", it -> it.random.state())
                .integer("next_ball_id", it -> engine.balls.nextId())
                .integer("next_shape_id", it -> it.shapes.nextId())
                .wide("collisions", World::collisions)
                .wide("wall_collisions", World::wallCollisions)
                .table();
        Table bounds = new TableWriter<>(BOUNDS, world.bounds().stream().toList())
                .number("min_x", Bounds::minX)
                .number("min_y", Bounds::minY)
                .number("max_x", Bounds::maxX)
                .number("max_y", Bounds::maxY)
                .table();
        Table attraction = new TableWriter<>(
                        ATTRACTION, world.attraction().stream().toList())
                .number("g", Attraction::g)
                .number("softening", Attraction::softening)
                .number("min_distance", Attraction::minDistance)
                .word("method", Attraction::method)
                .number("tolerance", Attraction::tolerance)
                .table();
        Table virial = new TableWriter<>(VIRIAL, terms(engine.flight.virial))
                .number("term", term -> term)
                .table();
        return List.of(whole, bounds, edges(world), attraction, virial);
    }

    private static Table edges(World world) {
        Space space = world.engine.space;
        return new TableWriter<>(EDGES, world.bounds().isPresent() ? List.of(Side.values()) : List.<Side>of())
                .word("side", side -> side)
                .word("type", side -> world.bounds().orElseThrow().edge(side))
                .number("restitution", side -> surface(space, side).restitution)
                .number("friction", side -> surface(space, side).friction)
                .number("temperature", side -> surface(space, side).temperature)
                .table();
    }

    private static Surface surface(Space space, Side side) {
        return switch (side) {
            case LEFT -> space.x.lowSurface;
            case RIGHT -> space.x.highSurface;
            case BOTTOM -> space.y.lowSurface;
            case TOP -> space.y.highSurface;
        };
    }

    /** Doubles that add up to the sum exactly. */
    private static List<Double> terms(ExactSum sum) {
        ExactSum rest = new ExactSum();
        rest.add(sum);
        List<Double> terms = new ArrayList<>();
        for (double term = rest.value(); term != 0 && terms.size() < MOST_TERMS; term = rest.value()) {
            terms.add(term);
            rest.add(-term);
        }
        return terms;
    }

    static TableRow whole(TableSet tables) {
        return tables.get(WORLD).only();
    }

    static double dt(TableSet tables) {
        return Checks.notNegative("the usual step", whole(tables).number("usual_dt"));
    }

    static World.Builder builder(TableSet tables) {
        TableRow whole = whole(tables);
        World.Builder builder = World.builder()
                .seed(whole.wide("seed"))
                .gravity(whole.number("gravity_x"), whole.number("gravity_y"))
                .drag(whole.number("drag"))
                .collisions(whole.word("collision_mode", CollisionMode.class));
        // What a world would refuse is tried on this, where it is the file's fault and not the caller's.
        Space trial = new Space();
        if (tables.get(BOUNDS).size() > 0) {
            Bounds bounds = bounds(tables);
            bounds.applyTo(trial);
            builder.bounds(bounds);
        }
        if (tables.get(ATTRACTION).size() > 0) {
            Attraction attraction = attraction(tables.get(ATTRACTION).only());
            attraction.lawIn(trial);
            builder.attraction(attraction);
        }
        return builder;
    }

    private static Attraction attraction(TableRow row) {
        return Attraction.of(row.number("g"))
                .softening(row.number("softening"))
                .minDistance(row.number("min_distance"))
                .method(row.word("method", Attraction.Method.class))
                .tolerance(row.number("tolerance"));
    }

    private static Bounds bounds(TableSet tables) {
        TableRow box = tables.get(BOUNDS).only();
        Bounds bounds = Bounds.of(
                box.number("min_x"), box.number("min_y"), box.number("max_x"), box.number("max_y"), Edge.WALL);
        for (TableRow row : tables.rows(EDGES)) {
            Side side = row.word("side", Side.class);
            Edge edge = row.word("type", Edge.class);
            Wall wall = wall(row);
            bounds = edge == Edge.WALL ? bounds.with(side, wall) : bounds.with(side, edge);
        }
        return bounds;
    }

    private static Wall wall(TableRow row) {
        Wall wall = Wall.plain();
        if (!Double.isNaN(row.number("restitution"))) wall = wall.restitution(row.number("restitution"));
        if (!Double.isNaN(row.number("friction"))) wall = wall.friction(row.number("friction"));
        return Double.isNaN(row.number("temperature")) ? wall : wall.temperature(row.number("temperature"));
    }

    static void resume(World world, TableSet tables) {
        TableRow whole = whole(tables);
        Engine engine = world.engine;
        world.stepper.time = whole.finite("time");
        world.stepper.timeError = whole.finite("time_error");
        whole.check(world.time() >= 0, "time", "at least 0");
        whole.check(Math.abs(world.stepper.timeError) <= 4 * Math.ulp(world.time()), "time_error", "mere rounding");
        world.stepper.steps = whole.count("steps");
        world.random = new SplitMix64(whole.wide("random_state"));
        engine.steps = whole.count("advances");
        engine.usualStep().resume(dt(tables), whole.finite("short_steps_time"));
        engine.flight.collisions = whole.count("collisions");
        engine.flight.wallCollisions = whole.count("wall_collisions");
        for (TableRow row : tables.rows(VIRIAL)) engine.flight.virial.add(row.finite("term"));
    }
}
