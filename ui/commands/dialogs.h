#pragma once

#include <QDialog>

#include <utility>

namespace kifolio::ui {

/// Shows a dialog over its parent without blocking. It deletes itself when closed.
template <typename Dialog, typename... Arguments>
Dialog* showDialog(Arguments&&... arguments)
{
    auto* dialog = new Dialog(std::forward<Arguments>(arguments)...);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace kifolio::ui
