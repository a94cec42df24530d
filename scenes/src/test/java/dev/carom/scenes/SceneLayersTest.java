package dev.carom.scenes;

import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneLayersTest {
    /** From the bottom up. The public package is in no layer: it calls down, and any layer may use its value types. */
    private static final List<String> LAYERS = List.of("text", "io", "particles", "yaml", "readers", "events", "load");

    @Test
    void eachInternalPackageUsesOnlyThoseBelowIt() {
        LayeredArchitecture rule = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitectureIgnoring("dev.carom.scenes");
        for (String layer : LAYERS) rule = rule.layer(layer).definedBy("dev.carom.scenes.internal." + layer);
        rule = rule.whereLayer(LAYERS.get(0)).mayNotAccessAnyLayer();
        for (int i = 1; i < LAYERS.size(); i++) {
            rule = rule.whereLayer(LAYERS.get(i))
                    .mayOnlyAccessLayers(LAYERS.subList(0, i).toArray(String[]::new));
        }
        rule.check(new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.carom.scenes"));
    }
}
