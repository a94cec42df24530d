package dev.carom.scenes.internal.readers;

import dev.carom.scenes.internal.particles.ParticleReader;
import dev.carom.BallSpec;
import dev.carom.Bounds;
import dev.carom.Columns;
import dev.carom.World;
import dev.carom.scenes.SceneException;
import dev.carom.scenes.internal.particles.FileNote;
import dev.carom.scenes.internal.particles.Particles;
import dev.carom.scenes.internal.yaml.Node;
import dev.carom.scenes.internal.yaml.YamlMapping;
import dev.carom.scenes.internal.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fill that takes its balls from a particle file.
 *
 * @param usual has the scene's material, and the keys that the fill states
 * @param stated the keys in which the fill wins over the file
 * @param radius for all; NaN to keep the file's
 * @param temperature NaN to keep the file's velocities
 * @param sprites where each picture that the file names is
 */
public record FileFill(
        Particles file,
        BallSpec usual,
        Set<String> stated,
        double radius,
        double temperature,
        Map<String, String> sprites) {
    /** Those that only a fill with a file has. */
    static final List<String> OWN_KEYS = List.of("file", "frame");

    /** More lasting contacts than this would fill the memory before the first step was over. */
    private static final double MOST_OVERLAPS = 2e7;

    private static final List<String> KEYS = Stream.of(
                    OWN_KEYS, List.of("temperature", "image"), BallReader.SHARED_KEYS)
            .flatMap(List::stream)
            .toList();

    static FileFill read(YamlMapping fill, BallReader balls) {
        for (String key : FillReader.KEYS) {
            if (KEYS.contains(key) || !fill.has(key)) continue;
            throw fill.asValue()
                    .error("a fill with a file has its balls from there, so it takes no " + key + "; drop it");
        }
        BallSpec usual = balls.read(fill, new LayoutReader(1, null));
        Set<String> stated = KEYS.stream().filter(fill::has).collect(Collectors.toCollection(HashSet::new));
        if (fill.has("density")) stated.add("mass");
        if (fill.has("temperature")) stated.add("velocity");
        if (fill.get("fixed").map(YamlValue::flag).orElse(false)) stated.addAll(List.of("velocity", "spin"));
        Particles file = file(fill, balls.sprites());
        Map<String, String> sprites = file.sprites().stream()
                .collect(Collectors.toUnmodifiableMap(
                        name -> name, name -> balls.sprites().beside(Path.of(file.name()), name)));
        return new FileFill(
                file,
                usual,
                Set.copyOf(stated),
                fill.get("radius").map(YamlValue::positive).orElse(Double.NaN),
                fill.get("temperature").map(YamlValue::notNegative).orElse(Double.NaN),
                sprites);
    }

    public static Particles file(YamlMapping fill, InputFiles paths) {
        YamlValue name = fill.require("file", "start.csv");
        int frame = fill.get("frame").map(FileFill::frame).orElse(0);
        if (!(name.node() instanceof Node.Particles loaded)) {
            return ParticleReader.read(InputPaths.locate(name, paths.folder()), frame);
        }
        Particles file = loaded.file();
        return file.frame() == frame ? file : ParticleReader.read(Path.of(file.name()), frame);
    }

    private static int frame(YamlValue value) {
        String text = value.text("a number from 0, or last").strip();
        if (text.equalsIgnoreCase("last")) return Particles.LAST_FRAME;
        if (!text.matches("\\d.*")) throw value.mustBe("a number from 0, or last");
        return value.count();
    }

    double area() {
        return Double.isNaN(radius) ? file.area() : file.count() * Math.PI * radius * radius;
    }

    /** Refuses balls that lie in a heap, as when radii and positions are in different units. */
    public void requireRoom() {
        if (file.likelyOverlaps(radius) <= MOST_OVERLAPS) return;
        throw new SceneException(file.name() + ": the balls are so large that each overlaps a great many others; check"
                + " that radii and positions are in one unit, or give the fill a radius, or set collisions to none");
    }

    /** The notes on the file's box count only where the scene has that box. The number is the fill's own. */
    List<String> notes(int number, @Nullable Bounds bounds) {
        List<FileNote> notes = new ArrayList<>(file.notes());
        boolean ownBox = file.bounds().filter(box -> box.equals(bounds)).isPresent();
        notes.removeIf(note -> stated.contains(note.key()) || (note.key().equals("bounds") && !ownBox));
        if (bounds != null) file.outside(bounds, radius).ifPresent(notes::add);
        return notes.stream()
                .map(note -> note.about(file.name()).replace(" set fill.0.", " set fill." + number + "."))
                .toList();
    }

    /** Returns the balls' ids. */
    int[] addTo(World world, long seed) {
        int[] ids = file.addTo(world, usual, stated);
        if (!stated.contains("sprite")) locateSprites(world.columns(), ids);
        if (temperature > 0) heat(world.columns(), ids, seed);
        return ids;
    }

    private void locateSprites(Columns balls, int[] ids) {
        for (int id : ids) {
            int slot = balls.slotOf(id);
            String sprite = balls.sprite(slot);
            if (sprite != null) balls.setSprite(slot, sprites.getOrDefault(sprite, sprite));
        }
    }

    /** Adds Maxwell velocities with no net momentum, scaled to exactly the temperature. */
    private void heat(Columns balls, int[] ids, long seed) {
        int[] slots = Arrays.stream(ids)
                .map(balls::slotOf)
                .filter(slot -> !balls.isFixed(slot))
                .toArray();
        // Its numbers are laid down by the platform's specification, and so are the same on every JDK.
        Random random = new Random(seed);
        double[] vx = drawn(balls, slots, random);
        double[] vy = drawn(balls, slots, random);
        double energy = 0;
        for (int i = 0; i < slots.length; i++) energy += balls.mass(slots[i]) * (vx[i] * vx[i] + vy[i] * vy[i]) / 2;
        if (slots.length < 2) return;
        double scale = Math.sqrt(temperature * slots.length / energy);
        for (int i = 0; i < slots.length; i++) {
            balls.setVelocity(slots[i], balls.vx(slots[i]) + scale * vx[i], balls.vy(slots[i]) + scale * vy[i]);
        }
    }

    /** One component of each velocity. */
    private static double[] drawn(Columns balls, int[] slots, Random random) {
        double[] velocities = new double[slots.length];
        double mass = 0;
        double momentum = 0;
        for (int i = 0; i < slots.length; i++) {
            velocities[i] = random.nextGaussian() / Math.sqrt(balls.mass(slots[i]));
            mass += balls.mass(slots[i]);
            momentum += balls.mass(slots[i]) * velocities[i];
        }
        for (int i = 0; i < slots.length; i++) velocities[i] -= momentum / mass;
        return velocities;
    }
}
