#pragma once

#include "core/engines/engine_spec.h"

#include <QComboBox>

namespace kifolio::ui {

/// Offers the engines of the shared roster, and follows it.
class EngineChooser : public QComboBox {
    Q_OBJECT

public:
    explicit EngineChooser(QWidget* parent = nullptr);

    /// Offers only those that may play these rules; with null, all.
    void setRules(const Rules* rules);
    /// Adds a first entry that is no engine.
    void offerPerson(const QString& label);
    /// Nothing for the person, or if there is no engine to offer.
    [[nodiscard]] std::optional<EngineSpec> engine() const;
    /// An empty name chooses the person. One that is not on offer changes nothing.
    void choose(const std::string& name);

signals:
    /// The entry is another, by the user's doing or not.
    void chosen();

private:
    void refill();

    const Rules* rules_ = nullptr;
    QString person_;
};

} // namespace kifolio::ui
