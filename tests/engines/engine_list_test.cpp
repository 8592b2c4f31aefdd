#include "core/engines/discovery.h"
#include "core/engines/engine_list.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <random>

using namespace kifolio;
using namespace kifolio::test;

class EngineListTest : public QObject {
    Q_OBJECT

    static std::filesystem::path program(const Scratch& scratch, std::string_view name)
    {
        auto file = scratch.write(name, "#!/bin/sh\n");
        permissions(file, std::filesystem::perms::owner_all);
        return file;
    }

private slots:
    void theListIsReadAsWritten()
    {
        const Scratch scratch;
        const EngineList list{
            {{"Öne \"1\"", "/a b/c", {"-x", ""}, "/d", Protocol::Cecp, {{"Hash", "9"}}}, {"Two", "t"}},
            {"Gone"},
            "/tables"};
        QVERIFY(readEngineList(scratch / "new/engines.json").value() == EngineList{});
        QVERIFY(writeEngineList(list, scratch / "new/engines.json"));
        QVERIFY(readEngineList(scratch / "new/engines.json").value() == list);
    }

    void aBadFileIsNamed()
    {
        const Scratch scratch;
        const auto reason = [&](const char* text) {
            return QString::fromStdString(readEngineList(scratch.write("e.json", text)).error().message);
        };
        QVERIFY(reason("{\n\"version\": 1,\n]").contains("e.json: parse error at line 3"));
        QVERIFY(reason("{\"version\": 2}").contains("later version"));
        QVERIFY(reason("{\"version\": 1, \"engines\": [{\"name\": \"a\"}]}").contains("'command' not found"));
    }

    void foundEnginesAreAdoptedOnce()
    {
        const Scratch scratch;
        const auto moved = program(scratch, "new/one");
        EngineList list{.engines = {{.name = "One", .command = scratch / "old/one", .options = {{"Hash", "9"}}}},
                        .dismissed = {"Two"}};
        const std::vector<EngineSpec> found{{"One", moved}, {"Two", "two"}, {"Three", "three"}};
        list.adopt(found);
        list.adopt(found);
        QVERIFY(list.engines == (std::vector<EngineSpec>{{.name = "One", .command = moved, .options = {{"Hash", "9"}}},
                                                         {"Three", "three"}}));
    }

    void enginesAreFoundInThePath()
    {
        const Scratch scratch;
        const auto file = program(scratch, "bin/gnuchess");
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", file.parent_path().c_str());
        const std::vector<EngineSpec> found = findEngines();
        qputenv("PATH", path);
        QCOMPARE(std::ranges::count(
                     found, EngineSpec{"GNU Chess", file, {"--uci"}, {}, Protocol::Uci, {}, {"chess", "chess960"}}),
                 1);
    }

    void namesAndCommandsAreResolved()
    {
        const Scratch scratch;
        const std::string file = program(scratch, "my engine").string();
        const std::vector<EngineSpec> known{{"Deep Blue", "deep"}};
        QVERIFY(resolveEngine("deep blue", known).value() == known[0]);
        QVERIFY(resolveEngine(file, known).value() == (EngineSpec{"my engine", file}));
        const EngineSpec spec = resolveEngine("xboard:'" + file + "' -a \"b c\"", known).value();
        QVERIFY(spec.command == file && spec.protocol == Protocol::Cecp);
        QVERIFY(spec.arguments == (std::vector<std::string>{"-a", "b c"}));
        const std::string plugin = scratch.write("libmine.so", "").string();
        QVERIFY(resolveEngine(plugin, known).value().arguments == (std::vector<std::string>{"--plugin", plugin}));
        QCOMPARE(resolveEngine("nonesuch", known).error().message,
                 "nonesuch is neither a program, a plugin nor one of these engines: builtin, Deep Blue");
    }

    void argumentsSurviveJoining()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            std::vector<std::string> arguments(random() % 4);
            for (std::string& argument : arguments) {
                for (auto size = random() % 5; size > 0; --size)
                    argument += "a '\"\\\t$"[random() % 7];
            }
            QVERIFY2(splitArguments(joinArguments(arguments)) == arguments, joinArguments(arguments).c_str());
        }
    }
};

KIFOLIO_TEST(EngineListTest)
#include "engine_list_test.moc"
