package shadeverse.e2e.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;

/** The compiled main code, read once for all the rules. */
final class Project {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/jmh_generated/"))
            .importPackages("shadeverse");

    private Project() {}

    /** ArchUnit's patterns for modules, given their names with spaces between. */
    static String[] modules(String names) {
        return Stream.of(names.split(" ", -1))
                .map(name -> "shadeverse." + name + "..")
                .toArray(String[]::new);
    }
}
