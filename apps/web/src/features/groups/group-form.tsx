"use client";

import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { ErrorNotice } from "../../ui/states";
import { useGroupReasons } from "./group";

interface GroupFormProps {
  /** The mutation that it starts. */
  state: { error: unknown; isPending: boolean };
  action: string;
  onSubmit(): void;
  children?: ReactNode;
}

/** Fields, the reason for a refusal, and a button. What was typed stays. */
export function GroupForm({ state, action, onSubmit, children }: GroupFormProps) {
  const reasons = useGroupReasons();
  return (
    <Form className="flex flex-col gap-3" onSubmit={onSubmit}>
      {children}
      <ErrorNotice error={state.error} reasons={reasons} />
      <Button type="submit" variant="primary" disabled={state.isPending}>
        {action}
      </Button>
    </Form>
  );
}

export const NAME_LENGTHS = { nickname: 24, title: 60 };

type NameFieldProps = ComponentProps<typeof TextField> & { kind: keyof typeof NAME_LENGTHS };

export function NameField({ kind, ...field }: NameFieldProps) {
  return (
    <TextField
      required
      pattern=".*\S.*"
      // A school's tablet should not offer one pupil's name to the next.
      autoComplete="off"
      maxLength={NAME_LENGTHS[kind]}
      {...field}
    />
  );
}
