#include "app/engine/plugin.h"

#include <dlfcn.h>

#include <algorithm>

namespace kifolio::host {

Result<Plugin> Plugin::load(const std::filesystem::path& path)
{
    // A bare name would be looked for among the system's libraries.
    void* library = dlopen((path.has_parent_path() ? path : "." / path).c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return failure("cannot load the plugin {}", dlerror());
    const auto entry = reinterpret_cast<decltype(&kifolioPlugin)>(dlsym(library, "kifolioPlugin"));
    Plugin plugin;
    const KifolioPlugin* table = plugin.table_ = entry ? entry() : nullptr;
    if (!table)
        return failure("{}: not a Kifolio plugin: it exports no kifolioPlugin", path.string());
    if (table->version != KIFOLIO_PLUGIN_VERSION)
        return failure("{}: the plugin is for version {} of the interface, and this program has version {}",
                       path.string(), table->version, KIFOLIO_PLUGIN_VERSION);
    if (!table->name || !table->search)
        return failure("{}: the plugin lacks a name or a search function", path.string());
    const auto isWhole = [](const KifolioOption& option) {
        return option.name && option.initial && option.type >= KifolioNumber && option.type <= KifolioText;
    };
    if (!std::ranges::all_of(plugin.options(), isWhole))
        return failure("{}: one of the plugin's options lacks a name, a type or an initial value", path.string());

    if (table->create) {
        void* engine = table->create();
        if (!engine)
            return failure("{}: the plugin could not start", path.string());
        plugin.engine_.reset(
            engine, table->destroy ? table->destroy : +[](void*) {});
    }
    return plugin;
}

std::span<const KifolioOption> Plugin::options() const
{
    if (!table_->options || !table_->setOption || table_->optionCount <= 0)
        return {};
    return {table_->options, static_cast<std::size_t>(table_->optionCount)};
}

Result<> Plugin::setOption(const char* name, const std::string& value)
{
    if (const char* complaint = table_->setOption(engine_.get(), name, value.c_str()))
        return failure("{}", complaint);
    return {};
}

void Plugin::newGame()
{
    if (table_->newGame)
        table_->newGame(engine_.get());
}

int Plugin::search(const KifolioRequest& request, const KifolioHost& host)
{
    return table_->search(engine_.get(), &request, &host);
}

} // namespace kifolio::host
