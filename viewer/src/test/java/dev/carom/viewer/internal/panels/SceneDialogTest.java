package dev.carom.viewer.internal.panels;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.carom.scenes.Scene;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneDialogTest {
    @ParameterizedTest
    @ValueSource(doubles = {SceneDialog.MIN_COLUMN, SceneDialog.COLUMN - 1, SceneDialog.COLUMN})
    void noBuiltInTitleIsCutShort(double columnWidth) {
        Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        Gui g = new Gui(graphics, Theme.DARK, null, "");
        for (String name : Scene.builtIns()) {
            String title = Scene.load(name).title();
            assertEquals(title, String.join(" ", SceneDialog.lines(g, title, columnWidth)));
        }
    }
}
