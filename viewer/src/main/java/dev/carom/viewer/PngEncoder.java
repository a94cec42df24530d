package dev.carom.viewer;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/** Keeps the latest frame, and writes it at the end. */
final class PngEncoder implements Encoder {
    private final Path file;
    private final BufferedImage image;

    PngEncoder(Path file, int width, int height) {
        this.file = file;
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    @Override
    public void add(int[] pixels) {
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
    }

    @Override
    public void finish() throws IOException {
        try (ImageOutputStream out = new FileImageOutputStream(file.toFile())) {
            ImageIO.write(image, "png", out);
        }
    }
}
