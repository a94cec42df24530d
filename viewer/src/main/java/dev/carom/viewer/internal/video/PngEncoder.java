package dev.carom.viewer.internal.video;

import dev.carom.viewer.internal.files.Png;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the latest frame, and writes it at the end. */
public final class PngEncoder implements FrameEncoder {
    private final Path file;
    private final BufferedImage image;

    public PngEncoder(Path file, int width, int height) {
        this.file = file;
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    @Override
    public void add(int[] pixels) {
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
    }

    @Override
    public void finish() throws IOException {
        Files.write(file, Png.encode(image));
    }
}
