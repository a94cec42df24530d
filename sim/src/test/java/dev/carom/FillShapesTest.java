package dev.carom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.carom.Fill.Arrangement;
import dev.carom.Filled.Disc;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FillShapesTest {
    private static final List<Vec2> NOTCHED =
            List.of(new Vec2(5, 5), new Vec2(35, 5), new Vec2(35, 25), new Vec2(20, 12), new Vec2(5, 25));

    private static Filled around(Edge edge, Fill fill, ShapeSpec... shapes) {
        return Filled.of(Filled.square(40, edge), world -> {
            for (ShapeSpec shape : shapes) world.add(shape);
            world.fill(fill);
        });
    }

    private static void assertClearOf(Filled filled, List<Vec2> line, double thickness) {
        for (Disc ball : filled.balls()) {
            for (int point = 1; point < line.size(); point++) {
                Vec2 from = line.get(point - 1);
                Vec2 to = line.get(point);
                double distance = Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), ball.x(), ball.y());
                assertTrue(distance >= ball.radius() + thickness / 2, ball::toString);
            }
        }
    }

    private static long inNotched(Filled filled) {
        Path2D path = new Path2D.Double();
        path.moveTo(5, 5);
        NOTCHED.forEach(point -> path.lineTo(point.x(), point.y()));
        return filled.balls().stream()
                .filter(ball -> path.contains(ball.x(), ball.y()))
                .count();
    }

    @Test
    void everyArrangementKeepsOutOfAPolygonAndOffAThickSegment() {
        // The shapes leave about 1,130 of the area, so 950 balls cover 0.66 of it, which takes relaxation.
        for (Arrangement arrangement : Arrangement.values()) {
            for (int count : new int[] {200, arrangement == Arrangement.RANDOM ? 950 : 700}) {
                Filled filled = around(
                        Edge.WALL,
                        Fill.of(count).radius(0.45, 0.55).arrange(arrangement).jitter(1),
                        Shape.polygon(NOTCHED),
                        Shape.segment(5, 33, 35, 35).thickness(2));
                assertEquals(count, filled.balls().size());
                assertTrue(filled.narrowestGap() >= 0);
                assertEquals(0, inNotched(filled));
                assertClearOf(filled, NOTCHED, 0);
                assertClearOf(filled, List.of(NOTCHED.get(4), NOTCHED.get(0)), 0);
                assertClearOf(filled, List.of(new Vec2(5, 33), new Vec2(35, 35)), 2);
            }
        }
    }

    @Test
    void aClosedChainIsHollow() {
        Filled filled = around(Edge.WALL, Fill.of(600), Shape.chain(NOTCHED).closed(true));
        assertTrue(inNotched(filled) > 100);
        assertClearOf(filled, List.of(NOTCHED.get(4), NOTCHED.get(0)), 0);
    }

    @Test
    void aChainOfThousandsOfSegmentsIsAvoided() {
        List<Vec2> wave = IntStream.range(0, 4000)
                .mapToObj(point -> new Vec2(point / 100.0, 20 + 10 * Math.sin(point / 300.0)))
                .toList();
        assertClearOf(around(Edge.WALL, Fill.of(1100), Shape.chain(wave)).assertApart(1100), wave, 0);
    }

    @Test
    void aShapeIsAvoidedThroughAPeriodicEdge() {
        Filled filled = around(
                Edge.PERIODIC, Fill.of(1000), Shape.segment(0.1, 2, 0.1, 38).thickness(1));
        assertClearOf(filled, List.of(new Vec2(40.1, 2), new Vec2(40.1, 38)), 1);
    }

    @Test
    void sensorsAndOtherLayersChangeNothing() {
        Fill fill = Fill.of(300);
        ShapeSpec polygon = Shape.polygon(NOTCHED);
        assertEquals(around(Edge.WALL, fill), around(Edge.WALL, fill, polygon.sensor(true), polygon.layer(1)));
        assertEquals(0, inNotched(around(Edge.WALL, fill.layer(1), polygon.layer(1))));
    }

    @Test
    void eachLayerHasTheWholeRegion() {
        Fill dense = Fill.of(1200);
        Filled filled = Filled.of(Filled.square(40, Edge.WALL), world -> {
            world.fill(dense, dense.layer(1));
            world.fill(dense.layer(2));
        });
        for (int layer = 0; layer < 3; layer++)
            filled.range(1200 * layer, 1200 * (layer + 1)).assertApart(1200);
        assertFalse(filled.narrowestGap() >= 0);
    }

    @Test
    void aRegionInsideAPolygonIsRefused() {
        Fill buried = Fill.of(5).region(Region.box(8, 6, 30, 10));
        Exception refusal =
                assertThrows(IllegalArgumentException.class, () -> around(Edge.WALL, buried, Shape.polygon(NOTCHED)));
        assertTrue(String.valueOf(refusal.getMessage()).contains("the free part of their region"), refusal::toString);
    }
}
