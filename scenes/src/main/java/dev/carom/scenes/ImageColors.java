package dev.carom.scenes;

import dev.carom.Columns;
import dev.carom.World;
import dev.carom.scenes.internal.io.FileFailures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.function.IntToDoubleFunction;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * A picture that balls take their colours from, as a fill's {@code image} does. Immutable.
 *
 * <pre>{@code
 * ImageColors.read(Path.of("photo.png")).paint(world, world.ids());
 * }</pre>
 */
public final class ImageColors {
    /** A larger picture is subsampled as it is read: no crowd has the balls to show more. */
    private static final int MAX_SIDE = 4096;

    private static final long MAX_PIXELS = 1_000_000_000;
    private static final int HALF_OPAQUE = 128;

    private final BufferedImage image;

    private ImageColors(BufferedImage image) {
        this.image = image;
    }

    /**
     * Reads a PNG, JPEG, GIF, BMP or TIFF file.
     *
     * @throws SceneException if it cannot, with the file and the cause
     */
    public static ImageColors read(Path file) {
        if (Files.notExists(file)) throw new SceneException(file + ": no such file");
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) throw new SceneException(file + ": this is no picture; save it as PNG or JPEG");
            return new ImageColors(decode(readers.next(), in, file));
        } catch (IOException e) {
            throw new SceneException(file + ": cannot be read: " + FileFailures.reason(e), e);
        }
    }

    private static BufferedImage decode(ImageReader reader, ImageInputStream in, Path file) {
        try {
            reader.setInput(in);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if ((long) width * height <= MAX_PIXELS) {
                ImageReadParam subsampled = reader.getDefaultReadParam();
                subsampled.setSourceSubsampling(1 + (width - 1) / MAX_SIDE, 1 + (height - 1) / MAX_SIDE, 0, 0);
                return reader.read(0, subsampled);
            }
        } catch (IOException | RuntimeException e) {
            // The decoders throw all kinds of unchecked exception for damaged data.
            throw new SceneException(file + ": this picture cannot be decoded; save it anew as PNG or JPEG", e);
        } finally {
            reader.dispose();
        }
        throw new SceneException(file + ": this picture has over 1,000 million pixels; save a smaller one");
    }

    /**
     * Stretches the picture over the smallest rectangle that holds these balls, and gives each the colour at its
     * centre. Where the picture is transparent, a ball keeps its own.
     *
     * @throws IllegalArgumentException if the world has no ball with one of the ids
     */
    public void paint(World world, int[] ids) {
        Columns balls = world.columns();
        int[] slots = Arrays.stream(ids).map(balls::slotOf).toArray();
        int[] columns = pixels(balls, slots, balls::x, image.getWidth());
        int[] rows = pixels(balls, slots, slot -> -balls.y(slot), image.getHeight());
        for (int i = 0; i < slots.length; i++) {
            int color = image.getRGB(columns[i], rows[i]);
            if (color >>> 24 >= HALF_OPAQUE) balls.setColor(slots[i], color);
        }
    }

    /** Each ball's place along one side of the picture. */
    private static int[] pixels(Columns balls, int[] slots, IntToDoubleFunction centre, int size) {
        DoubleSummaryStatistics extent = new DoubleSummaryStatistics();
        for (int slot : slots) {
            extent.accept(centre.applyAsDouble(slot) - balls.radius(slot));
            extent.accept(centre.applyAsDouble(slot) + balls.radius(slot));
        }
        double low = extent.getMin();
        double high = extent.getMax();
        return Arrays.stream(slots)
                .map(slot -> Math.min(size - 1, (int) (size * (centre.applyAsDouble(slot) - low) / (high - low))))
                .toArray();
    }
}
