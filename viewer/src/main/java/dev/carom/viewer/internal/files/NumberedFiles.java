package dev.carom.viewer.internal.files;

import dev.carom.scenes.internal.io.FileFailures;
import dev.carom.scenes.internal.io.WholeFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A folder in which a window saves numbered files, and never over one that is there. Any thread may use it. */
public record NumberedFiles(Path folder) {
    @FunctionalInterface
    public interface Content {
        /** Replaces the empty file that reserves the name, through {@code WholeFile}. */
        void writeTo(Path file) throws IOException;
    }

    public String saveScreenshot(BufferedImage image) {
        return save("png", file -> WholeFile.write(file, out -> out.write(Png.encode(image))));
    }

    /** Saves under the first free name, and returns words that tell the user how it went. */
    public String save(String extension, Content content) {
        try {
            Path file = reserveName(extension);
            boolean written = false;
            try {
                content.writeTo(file);
                written = true;
            } finally {
                if (!written) Files.deleteIfExists(file);
            }
            return "saved " + file.toAbsolutePath();
        } catch (IOException | RuntimeException e) {
            String reason = e instanceof IOException failure ? FileFailures.reason(failure) : e.toString();
            return "nothing saved in " + folder.toAbsolutePath() + ": " + reason;
        }
    }

    /** Making the file is the test of its name, so that two windows cannot choose the same. */
    private Path reserveName(String extension) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(folder.resolve(String.format(Locale.ROOT, "carom-%03d.%s", number, extension)));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }
}
