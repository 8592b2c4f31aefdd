#pragma once

#include "core/base/result.h"
#include "plugins/kifolio_plugin.h"

#include <filesystem>
#include <memory>
#include <span>

namespace kifolio::host {

/// A loaded plugin with its one engine. The library stays loaded until the program ends.
class Plugin {
public:
    [[nodiscard]] static Result<Plugin> load(const std::filesystem::path& path);

    [[nodiscard]] std::string_view name() const { return table_->name; }
    [[nodiscard]] std::string_view author() const { return table_->author ? table_->author : "unknown"; }
    [[nodiscard]] std::span<const KifolioOption> options() const;

    Result<> setOption(const char* name, const std::string& value);
    void newGame();
    int search(const KifolioRequest& request, const KifolioHost& host);

private:
    const KifolioPlugin* table_ = nullptr;
    std::shared_ptr<void> engine_;
};

} // namespace kifolio::host
