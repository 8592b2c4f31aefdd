#pragma once

#include "tests/window/user.h"
#include "ui/collection/browser.h"

#include <future>

namespace kifolio::test {

/// Keeps the collection in front at a task, as a long indexing does, until it is reset or destroyed.
[[nodiscard]] inline std::optional<std::promise<void>> keepBusy(const User& user)
{
    std::promise<void> end;
    if (!user.waitUntilIdle())
        throw std::runtime_error("the collection is busy already");
    user.window().findChild<ui::Browser*>()->collection()->run(
        "Pondering", [ended = end.get_future().share()](const db::Library&, const Job&) -> Result<QString> {
            ended.wait();
            return "Done.";
        });
    return end;
}

} // namespace kifolio::test
